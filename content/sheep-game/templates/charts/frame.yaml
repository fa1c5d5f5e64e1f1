# The border of a wall chart, with a flourish in each corner. The footer lies below it.
size: ["{{ room }}", "{{ room_height }}"]
let:
  flourish: "{{ 40 if width < 500 else 58 }}"
layers:
  - {padding: [24, 24, 38], row: [{shape: rect, stroke: oxblood, stroke-width: 2}]}
  - {padding: [28, 28, 42], row: [{shape: rect, stroke: gold, stroke-width: 1}]}
  - padding: [31, 31, 45]
    align: justify
    valign: justify
    columns: ["{{ flourish }}", "{{ flourish }}"]
    rows: ["{{ flourish }}"]
    grid:
      - {for: "turn in [0, 90, 270, 180]", art: ornaments/corner, rotate: "{{ turn }}"}
  - include: footer
