# A disc and a cross, heavy enough to show through the paper. The words keep clear of the back's.
size: ["{{ room }}", "{{ room_height }}"]
unit: mm
let: {x: "{{ width / 2 }}", y: "{{ height / 2 }}"}
layers:
  - {shape: ellipse, box: [14, 14, 16, 16], fill: black}
  - {shape: line, box: ["{{ x }}", "{{ y - 44 }}", 0, 88], stroke: black, stroke-width: 0.3}
  - {shape: line, box: ["{{ x - 44 }}", "{{ y }}", 88, 0], stroke: black, stroke-width: 0.3}
  - box: [42, 14, "{{ width - 84 }}", 34]
    align: center
    min-size: 6
    stack:
      - {text: "Calibration: the front", font: display, size: 20}
      - size: 12
        gap: 2
        balance: true
        text: >-
          Print on both sides, at actual size, with the settings that you will use for cards.
          Then hold the sheet against a window or a lamp, and read the other side.
  - at: ["{{ x - 50 }}", "{{ height - 24 }}"]
    layers:
      - {shape: line, box: [0, 0, 100, 0], stroke: black, stroke-width: 0.2}
      - {for: n in range(11), step: [10, 0], shape: line, box: [0, -3, 0, 3], stroke: black, stroke-width: 0.2}
      - {text: "This line is 100 mm long. If not, print at actual size.", box: [0, 1.5, 100, 6], align: center}
