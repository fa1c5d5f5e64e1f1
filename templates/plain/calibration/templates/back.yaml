# Where the front's disc and cross fall on these marks, seen through the paper, gives the options.
size: ["{{ room }}", "{{ room_height }}"]
unit: mm
let:
  x: "{{ width / 2 }}"
  y: "{{ height / 2 }}"
  right: "{{ offset[0] * 25.4 / 72 }}"
  down: "{{ offset[1] * 25.4 / 72 }}"
  flips: "{{ ['short', 'long'] if width > height else ['long', 'short'] }}"
layers:
  - for: flip, left, top in zip(flips, [width - 34, 10], [10, height - 34])
    at: ["{{ left }}", "{{ top }}"]
    layers:
      - {shape: ellipse, box: [0, 0, 24, 24], stroke: black, stroke-width: 0.4}
      - text: "--flip {{ flip }}"
        box: [-3, "{{ 25 if loop.first else -7 }}", 30, 6]
        size: 12
        bold: true
        align: center
  # Two staircases of dashes, each dash half a millimetre further from the line than the last.
  - at: ["{{ x + right }}", "{{ y + down }}"]
    layers:
      - for: n in range(-10, 11)
        let:
          by: "{{ n / 2 }}"
          along: "{{ 50 + n * 3.8 }}"
          label: "{{ '+' if n > 0 }}{{ n / 2 }}"
        layers:
          - {shape: line, box: ["{{ by }}", "{{ along - 101.6 }}", 0, 3.2], stroke: black, stroke-width: 0.35}
          - {text: "{{ label }}", box: [7, "{{ along - 102 }}", 10, 4], size: 9, valign: middle}
          - {shape: line, box: ["{{ along - 1.6 }}", "{{ by }}", 3.2, 0], stroke: black, stroke-width: 0.35}
          - {text: "{{ label }}", box: ["{{ along - 5 }}", 10, 10, 4], size: 9, valign: middle, align: right, rotate: -90}
      - {text: X, box: [-15, -55, 8, 10], size: 22, bold: true}
      - {text: Y, box: [47, -17, 8, 10], size: 22, bold: true}
  - box: ["{{ x - 88 }}", "{{ y + 8 }}", 80, 58]
    markdown: true
    size: 11.5
    min-size: 6
    gap: 1.5
    stack:
      - {text: Read this side, font: display, size: 18}
      - text: Keep these words upright, and look through the sheet.
      - text: "**1.** The black disc shows in one of the two rings. That ring gives your **--flip**."
      - text: "**2.** In each staircase, find the dash that lies on a line of the cross."
      - text: "**3.** Their two numbers, with their signs, are your **--offset X,Y** in millimetres."
      - if: right or down
        text: "This sheet has the offset {{ right | round(2) }},{{ down | round(2) }} already. Add what you read to that."
