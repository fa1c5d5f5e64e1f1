# An `outline` in the tint and hatching of barony number `group`.
size: ["{{ room }}", "{{ room_height }}"]
let:
  # The tints and the hatchings start again when they run out.
  hue: "{{ (group - 1) % 10 + 1 }}"
  hatches: [rising, dots, across, falling, stitches, grid, rain, upright, dashes, lattice, sleet]
  hatch: "{{ hatches[(group - 1) % hatches | length] }}"
  spacing: "{{ {'grid': 10, 'lattice': 10, 'across': 8, 'upright': 8}.get(hatch, 7) }}"
  # To spare ink, the map has half as many lines. A swatch in the key is too small for that.
  is_sparse: "{{ sparing and swatch is undefined }}"
layers:
  - shape: path
    path: "{{ outline }}"
    fill: "{{ 'white' if sparing else 'land-' ~ hue }}"
    hatch: "{{ hatch }}"
    hatch-color: "shade-{{ hue }}"
    hatch-spacing: "{{ 2 * spacing if is_sparse else spacing }}"
    stroke: "{{ 'muted' if sparing else 'ink' }}"
    stroke-width: "{{ hairline }}"
