# The ruled border and corner flowers of both covers.
size: ["{{ room }}", "{{ room_height }}"]
let:
  side: "{{ 44 if booklet else 64 }}"
layers:
  - {shape: rect, box: [28, 28, "{{ width - 56 }}", "{{ height - 56 }}"], stroke: oxblood, stroke-width: 2}
  - {shape: rect, box: [33, 33, "{{ width - 66 }}", "{{ height - 66 }}"], stroke: gold, stroke-width: 1}
  - for: right, low in [(0, 0), (1, 0), (1, 1), (0, 1)]
    art: ornaments/corner
    box: ["{{ width - 38 - side if right else 38 }}", "{{ height - 38 - side if low else 38 }}", "{{ side }}", "{{ side }}"]
    rotate: "{{ 90 * loop.index0 }}"
