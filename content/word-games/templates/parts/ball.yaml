# A bingo ball in `colour`, with its `letter`.
size: [32, 32]
layers:
  - {shape: ellipse, fill: "{{ colour }}", stroke: ink, stroke-width: 1}
  - {shape: ellipse, box: [5, 5, 22, 22], fill: white, stroke: ink, stroke-width: 0.5}
  - {text: "{{ letter }}", font: display, size: 19, align: center, valign: middle, fine-print: true}
