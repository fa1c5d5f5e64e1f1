# An `outline` in the tint and hatching of barony number `group`.
size: ["{{ room }}", "{{ room_height }}"]
let:
  hue: "{{ (group - 1) % 10 + 1 }}"
  hatches: [rising, dots, across, falling, stitches, grid, rain, upright, dashes, lattice, sleet]
  hatch: "{{ hatches[(group - 1) % hatches | length] }}"
layers:
  - shape: path
    path: "{{ outline }}"
    fill: "{{ 'white' if sparing else 'land-' ~ hue }}"
    hatch: "{{ hatch }}"
    hatch-color: "shade-{{ hue }}"
    hatch-spacing: "{{ {'grid': 10, 'lattice': 10, 'across': 8, 'upright': 8}.get(hatch, 7) * (2 if sparing and swatch is undefined else 1) }}"
    stroke: "{{ 'muted' if sparing else 'ink' }}"
    stroke-width: "{{ hairline }}"
