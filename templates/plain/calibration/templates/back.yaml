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
  - at: ["{{ x + right }}", "{{ y + down }}"]
    layers:
      - for: n in range(-12, 13)
        let: {long: "{{ 8 if n is divisibleby 4 else 5.5 if n is even else 3 }}", at: "{{ n / 2 }}"}
        layers:
          - {shape: line, box: ["{{ at }}", -26, 0, "{{ -long }}"], stroke: black, stroke-width: 0.1}
          - {shape: line, box: [26, "{{ at }}", "{{ long }}", 0], stroke: black, stroke-width: 0.1}
      - for: n in [-6, -4, -2, 0, 2, 4, 6]
        layers:
          - {text: "{{ n }}", box: ["{{ n - 2.5 }}", -38.5, 5, 3], size: 6, line-height: 1, valign: middle, rotate: -90}
          - {text: "{{ n }}", box: [34.5, "{{ n - 1.5 }}", 4, 3], size: 6, line-height: 1, valign: middle}
      - {text: X, box: [8, -35, 8, 8], size: 16, bold: true}
      - {text: Y, box: [27, 8, 8, 8], size: 16, bold: true}
  - box: [14, "{{ y - 52 }}", "{{ x - 28 }}", 46]
    markdown: true
    size: 11
    min-size: 6
    gap: 2
    stack:
      - {text: Read this side, font: display, size: 18}
      - text: Keep these words upright, and look through the sheet.
      - text: "**1.** The black disc shows in one of the two rings. That ring gives your **--flip**."
  - box: ["{{ x + 10 }}", "{{ y + 22 }}", "{{ x - 24 }}", 58]
    markdown: true
    size: 11
    min-size: 6
    gap: 2
    stack:
      - text: "**2.** Read where the lines of the cross cut the scales X and Y. The smallest step is half a millimetre."
      - text: "**3.** Give both to **build**, signs and all: **--offset X,Y**"
      - if: right or down
        text: "This sheet already has the offset {{ right | round(2) }},{{ down | round(2) }}. Add what you read to that."
