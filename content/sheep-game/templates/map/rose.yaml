# The rose in a corner of the map's border.
size: [30, 30]
layers:
  - {shape: rect, fill: light-gold, stroke: ink, stroke-width: 1}
  - for: turn in [0, 72, 144, 216, 288]
    shape: path
    path: M0 0C-13 -7 -5 -15 0 -11C5 -15 13 -7 0 0Z
    rotate: "{{ turn }}"
    at: [15, 15]
    fill: oxblood
    stroke: ink
    stroke-width: 0.6
  - {shape: ellipse, box: [10.5, 10.5, 9, 9], fill: white, stroke: ink, stroke-width: 0.6}
  - {shape: ellipse, box: [13, 13, 4, 4], fill: gold}
