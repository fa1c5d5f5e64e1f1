# The turn sheet's grid: a row for each step, an example, and a column for each turn.
size: ["{{ 720 if large_print else 535 }}", "{{ (42 if large_print else 28) + pitch * steps | length }}"]
let:
  top: "{{ 42 if large_print else 28 }}"
  type: "{{ 16 if large_print else 10.5 }}"
  cell: "{{ (352 if large_print else 268) / events.turns | length }}"
  sample: "{{ 50 if large_print else 42 }}"
  first: "{{ width - cell * events.turns | length }}"
  words: "{{ 56 if large_print else 48 }}"
layers:
  - {shape: rect, box: ["{{ first - sample }}", "{{ top }}", "{{ sample }}", "{{ height - top }}"], fill: parchment}
  - {text: Example, box: ["{{ first - 80 }}", 0, 78, "{{ top - 3 }}"], size: "{{ type }}", italic: true, color: oxblood, align: right, valign: bottom}
  - for: event in events.turns
    box: ["{{ first + cell * loop.index0 }}", 0, "{{ cell }}", "{{ top - 2 }}"]
    valign: bottom
    stack:
      - {text: "{{ loop.index if large_print else 'Turn ' ~ loop.index }}", size: "{{ 16 if large_print else 9 }}", min-size: 7, color: muted, align: center, line-height: 1.1}
      - {text: "{{ event.year }}", size: "{{ 16 if large_print else 12 }}", min-size: 8, bold: true, color: oxblood, align: center, line-height: 1.1}
  - for: row in steps
    at: [0, "{{ top }}"]
    step: [0, "{{ pitch }}"]
    layers:
      - {art: "icons/{{ row.icon }}", box: [1, "{{ pitch / 2 - 11 }}", 22, 22]}
      - {shape: rect, box: [27, "{{ pitch / 2 - type * 0.8 }}", "{{ words - 32 }}", "{{ type * 1.6 }}"], radius: 3, fill: oxblood}
      - {text: "{{ row.box }}", box: [27, 0, "{{ words - 32 }}", "{{ pitch }}"], size: "{{ type + 0.5 }}", bold: true, color: white, align: center, valign: middle}
      - box: ["{{ words }}", 1, "{{ first - sample - words - 2 }}", "{{ pitch - 2 }}"]
        valign: middle
        stack:
          - {text: "{{ row.name }}", size: "{{ type + 0.5 }}", min-size: "{{ type }}", bold: true, color: oxblood, line-height: 1.1}
          - {text: "{{ row.how }}", size: "{{ type }}", markdown: true, line-height: 1.1}
      - {text: "{{ row.example }}", box: ["{{ first - sample }}", 0, "{{ sample }}", "{{ pitch }}"], size: "{{ type + 3 }}", italic: true, color: azure, align: center, valign: middle}
      - {shape: line, box: ["{{ 0 if row.get('opens') else words }}", 0, "{{ width - (0 if row.get('opens') else words) }}", 0], stroke: "{{ 'oxblood' if row.get('opens') else 'line' }}", stroke-width: "{{ 1.3 if row.get('opens') else 0.6 }}"}
  - {for: "n in range(events.turns | length + 1)", shape: line, box: ["{{ first + cell * n }}", "{{ top }}", 0, "{{ height - top }}"], stroke: muted, stroke-width: 0.6}
  - {shape: line, box: ["{{ first - sample }}", "{{ top }}", 0, "{{ height - top }}"], stroke: muted, stroke-width: 0.6}
  - {shape: line, box: [0, "{{ height }}", "{{ width }}", 0], stroke: oxblood, stroke-width: 1.3}
