# The border of a wall chart, with a flourish in each corner.
size: ["{{ room }}", "{{ room_height }}"]
let: {inset: 24, foot: 38, side: "{{ 40 if width < 500 else 58 }}"}
layers:
  - {shape: rect, box: ["{{ inset }}", "{{ inset }}", "{{ width - 2 * inset }}", "{{ height - inset - foot }}"], stroke: oxblood, stroke-width: 2}
  - {shape: rect, box: ["{{ inset + 4 }}", "{{ inset + 4 }}", "{{ width - 2 * inset - 8 }}", "{{ height - inset - foot - 8 }}"], stroke: gold, stroke-width: 1}
  - for: right, low in [[0, 0], [1, 0], [1, 1], [0, 1]]
    art: ornaments/corner
    box: ["{{ width - inset - 7 - side if right else inset + 7 }}", "{{ height - foot - 7 - side if low else inset + 7 }}", "{{ side }}", "{{ side }}"]
    rotate: "{{ 90 * loop.index0 }}"
  - include: footer
