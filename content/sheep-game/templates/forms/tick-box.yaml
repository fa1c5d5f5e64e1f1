# A box to tick, as tall as the type beside it, with a little room after it.
size: ["{{ 18 if large_print else 13 }}", "{{ 16 if large_print else 11 }}"]
layers:
  - {shape: rect, box: [0.5, 0.5, "{{ height - 1 }}", "{{ height - 1 }}"], radius: 1.5, fill: white, stroke: ink, stroke-width: 0.8}
