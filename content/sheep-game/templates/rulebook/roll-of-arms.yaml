# The ranks in two columns, for a page too narrow for the staircase. `ranks` holds arms and names, highest first.
size: [340, "{{ 27 * (ranks | length / 2) | ceil + 8 }}"]
let:
  rows: "{{ (ranks | length / 2) | ceil }}"
layers:
  - {shape: rect, box: [0.5, 0.5, 339, "{{ height - 1 }}"], radius: 4, fill: parchment, stroke: gold, stroke-width: 0.8}
  - for: arms, name in ranks
    at: ["{{ 12 + 155 * (loop.index0 // rows) }}", "{{ 4 + 27 * (loop.index0 % rows) }}"]
    layers:
      - {art: "arms/{{ arms }}", box: [0, 1, 25, 25]}
      - {text: "{{ loop.index }}. {{ name }}", box: [31, 0, 138, 27], size: 11, bold: true, valign: middle}
