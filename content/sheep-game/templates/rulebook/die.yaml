# A die that shows `face`, to stand in a line of text.
size: ["{{ 20 if large_print else 11.5 if booklet else 13 }}", "{{ 20 if large_print else 11.5 if booklet else 13 }}"]
let:
  pips: "{{ [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]][face - 1] }}"
layers:
  - scale: "{{ width / 13 }}"
    layers:
      - {shape: rect, box: [0.5, 0.5, 12, 12], radius: 2.4, fill: white, stroke: ink, stroke-width: 0.8}
      - for: pip in pips
        shape: ellipse
        box: ["{{ 2.3 + 3 * (pip % 3) }}", "{{ 2.3 + 3 * (pip // 3) }}", 2.4, 2.4]
        fill: ink
        keep-ink: true
