# A round token on a square, which is quicker to cut.
size: 25x25mm
unit: mm
layers:
  - {shape: ellipse, box: [2.5, 2.5, 20, 20], fill: sand, stroke: coral, stroke-width: 0.8}
  - {art: "{{ card.picture }}", box: [6, 6, 13, 13]}
