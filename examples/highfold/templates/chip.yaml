# A good's "symbol" on a disc of its colour.
size: [32, 32]
layers:
  - {shape: ellipse, box: [1, 1, 30, 30], fill: "{{ symbol }}", stroke: edge, stroke-width: 1.6, shadow: [0, 1, 2]}
  - {art: "symbols#{{ symbol }}", recolor: "{{ 'cream' if ink == 'color' else symbol }}", box: [6.5, 6.5, 19, 19]}
