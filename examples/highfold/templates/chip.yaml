# A good's "symbol" on a disc of its colour.
size: [32, 32]
layers:
  - {shape: ellipse, box: [1, 1, 30, 30], fill: "{{ symbol }}", stroke: cream, stroke-width: 1.6, shadow: [0, 1, 2]}
  - {art: "symbols#{{ symbol }}", recolor: "{{ 'cream' if ink == 'color' else 'night' }}", box: [6.5, 6.5, 19, 19]}
