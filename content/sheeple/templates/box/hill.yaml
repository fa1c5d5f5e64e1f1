# Grass that fills its box, under a rolling edge. It is drawn large enough for any side of the box, and trimmed.
size: ["{{ room }}", "{{ room_height }}"]
let:
  edge: M-12 7 C25 -5 64 9 101 5 S156 -3 184 5 S240 0 280 4
layers:
  - {if: ink == 'color', shape: path, path: "{{ edge }} V160 H-12 Z", fill: grass}
  - {shape: path, path: "{{ edge }}", stroke: tuft, stroke-width: 0.8}
