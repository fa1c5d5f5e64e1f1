# From what you give to what you get.
size: [32, 24]
layers:
  - {shape: path, path: M1 8H16V1L31 12L16 23V16H1Z, fill: gold, stroke: ink, stroke-width: 1.2}
