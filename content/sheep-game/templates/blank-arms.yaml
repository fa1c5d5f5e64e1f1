# An empty shield to draw on.
size: [80, 96]
layers:
  - {shape: path, path: M1 1H79V46C79 72 58 87 40 95C22 87 1 72 1 46Z, stroke: ink, stroke-width: 1.2}
  - {shape: path, path: M5 5H75V46C75 69 57 83 40 90.6C23 83 5 69 5 46Z, stroke: gold, stroke-width: 0.6}
