# A box to write one letter in.
size: [24, 21]
layers:
  - padding: 0.5
    column: [{shape: rect, radius: 4, stroke: ink, stroke-width: 0.8}]
