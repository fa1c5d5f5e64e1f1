# A bar for a table of odds; `share` is from 0 to 1.
size: [56, 8]
layers:
  - {shape: rect, box: [0.5, 0.5, "{{ max(0.6, 55 * share) }}", 7], fill: gold, stroke: ink, stroke-width: 0.4}
