# A disc and a cross, heavy enough to show through the paper.
size: ["{{ room }}", "{{ room_height }}"]
unit: mm
let: {x: "{{ width / 2 }}", y: "{{ height / 2 }}"}
layers:
  - {shape: ellipse, box: [14, 14, 16, 16], fill: black}
  - {shape: line, box: ["{{ x }}", "{{ y - 92 }}", 0, 184], stroke: black, stroke-width: 0.35}
  - {shape: line, box: ["{{ x - 92 }}", "{{ y }}", 184, 0], stroke: black, stroke-width: 0.35}
  - box: ["{{ x + 16 }}", "{{ y - 70 }}", 76, 50]
    min-size: 6
    stack:
      - {text: "Calibration", font: display, size: 24}
      - size: 12
        gap: 2
        text: >-
          Print on both sides, at actual size, with the settings that you will use for cards.
          Then hold the sheet against a window or a lamp, and read the other side.
  - at: ["{{ x + 12 }}", "{{ y + 70 }}"]
    layers:
      - {shape: line, box: [0, 0, 80, 0], stroke: black, stroke-width: 0.2}
      - {for: n in range(9), step: [10, 0], shape: line, box: [0, -3, 0, 3], stroke: black, stroke-width: 0.2}
      - {text: "This line is 80 mm long at actual size.", box: [0, 1.5, 80, 6], align: center}
