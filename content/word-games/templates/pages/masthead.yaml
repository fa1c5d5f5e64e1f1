# The top of a teacher's page: its `heading` and `line`, with one game's `emblem` or those of all that are made.
size: ["{{ room }}", "{{ 76 if large_print else 58 }}"]
let:
  emblems: "{{ [emblem] if emblem else made | at('id') }}"
  each: "{{ min(46, width * 0.52 / max(emblems | length, 1)) }}"
  left: "{{ width - 10 - each * emblems | length }}"
layers:
  - {shape: rect, box: [1, 1, "{{ width - 2 }}", "{{ height - 2 }}"], radius: 12, fill: amber-tint, stroke: ink, stroke-width: 1.6}
  - box: [15, 4, "{{ left - 20 }}", "{{ height - 8 }}"]
    valign: middle
    line-height: 1.05
    stack:
      - {text: "{{ heading }}", font: display, size: 27, min-size: 16}
      - {text: "{{ line }}", bold: true, size: "{{ 16 if large_print else 12 }}", min-size: 7, fine-print: true}
  - for: id in emblems
    art: "games/{{ id }}"
    box: ["{{ left + loop.index0 * each }}", "{{ (height - each) / 2 }}", "{{ each - 1 }}", "{{ each }}"]
