# A `picture` with the `step` number on a badge.
size: [74, 56]
layers:
  - {art: "{{ picture }}", box: [22, 2, 52, 52]}
  - {shape: ellipse, box: [1, 1, 24, 24], fill: yellow, stroke: ink, stroke-width: 1.2}
  - {text: "{{ step }}", box: [1, 1, 24, 24], font: display, size: 16, align: center, valign: middle, fine-print: true}
