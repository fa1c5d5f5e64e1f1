# An `outline` in the tint and hatching of barony number `group`.
size: ["{{ room }}", "{{ room_height }}"]
let:
  hue: "{{ (group - 1) % 10 + 1 }}"
  hatches: [rising, dots, across, falling, grid, upright, dashes, lattice, stitches, rain, sleet]
  hatch: "{{ hatches[(group - 1) % hatches | length] }}"
layers:
  - shape: path
    path: "{{ outline }}"
    fill: "land-{{ hue }}"
    hatch: "{{ hatch }}"
    hatch-color: "shade-{{ hue }}"
    hatch-spacing: "{{ 8 if hatch in ['grid', 'lattice'] else 6.5 }}"
    stroke: ink
    stroke-width: 0.9
