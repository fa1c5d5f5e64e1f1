# A bar for a table of odds; `share` is from 0 to 1.
size: [56, 8]
let:
  # Even the least likely roll shows a sliver.
  length: "{{ max(55 * share, 0.6) }}"
layers:
  - {shape: rect, box: [0.5, 0.5, "{{ length }}", 7], fill: gold, stroke: ink, stroke-width: 0.4}
