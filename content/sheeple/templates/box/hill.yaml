# Grass that fills its box, under a rolling edge.
size: ["{{ room }}", "{{ room_height }}"]
let:
  edge: "M0 5 C{{ width * 0.2 }} -5 {{ width * 0.35 }} 9 {{ width * 0.55 }} 5 S{{ width * 0.85 }} -3 {{ width }} 5"
layers:
  - {if: ink == 'color', shape: path, path: "{{ edge }} V{{ height }} H0 Z", fill: grass}
  - {shape: path, path: "{{ edge }}", stroke: tuft, stroke-width: 0.8}
