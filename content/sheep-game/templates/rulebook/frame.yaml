# The ruled border and corner flowers of both covers.
size: ["{{ room }}", "{{ room_height }}"]
let:
  flower: "{{ 44 if booklet else 64 }}"
layers:
  - {padding: 28, row: [{shape: rect, stroke: oxblood, stroke-width: 2}]}
  - {padding: 33, row: [{shape: rect, stroke: gold, stroke-width: 1}]}
  - padding: 38
    align: justify
    valign: justify
    columns: ["{{ flower }}", "{{ flower }}"]
    rows: ["{{ flower }}"]
    grid:
      - {for: "turn in [0, 90, 270, 180]", art: ornaments/corner, rotate: "{{ turn }}"}
