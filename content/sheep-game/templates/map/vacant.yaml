# A flag on land that may be claimed. In black ink, nothing else tells that land from the sea.
size: [20, 20]
layers:
  - {shape: path, path: M6 18V2L17 6 6 10, fill: white, stroke: ink, stroke-width: 1.1}
  - {shape: line, box: [3, 18, 6, 0], stroke: ink, stroke-width: 1.1}
