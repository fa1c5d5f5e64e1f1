# Rows that fill a chart. Each has a label, and may have an icon, a note, and amounts to give and get.
size: [490, "{{ max((room_height - taken) * 490 / room, 490) }}"]
let:
  pitch: "{{ height / rows | length }}"
  picture: "{{ min(pitch - 20, pitch * 0.4 + 48) }}"
layers:
  - for: row in rows
    step: [0, "{{ pitch }}"]
    let:
      middle: "{{ pitch / 2 }}"
      left: "{{ picture + 26 if row.get('icon') else 14 }}"
      right: "{{ 180 if row.get('give') else 328 if row.get('price') else 480 }}"
    layers:
      - {shape: rect, box: [0, 3, 490, "{{ pitch - 6 }}"], radius: 8, fill: "{{ 'parchment' if loop.index is odd else 'white' }}", stroke: gold, stroke-width: 1}
      - {if: row.get('icon'), art: "{{ row.icon }}", box: [12, "{{ middle - picture / 2 }}", "{{ picture }}", "{{ picture }}"]}
      - box: ["{{ left }}", 5, "{{ right - left }}", "{{ pitch - 10 }}"]
        valign: middle
        stack:
          - {text: "{{ row.label }}", font: display, size: "{{ 25 if row.get('give') else 30 }}", min-size: 20, line-height: 1.05, balance: true}
          - {text: "{{ row.get('note', '') }}", size: 20, min-size: "{{ 16 if large_print else 20 }}", line-height: 1.05, gap: 2, balance: true}
      - if: row.get('give')
        layers:
          - {include: charts/amount, let: {amount: "{{ row.give }}"}, box: [166, "{{ middle - 40 }}", 140, 80]}
          - {shape: path, path: M0 -4 H15 V-11 L30 0 L15 11 V4 H0 Z, at: [318, "{{ middle - 11 }}"], fill: gold, stroke: ink, stroke-width: 1.2}
      - {if: row.get('price'), include: charts/amount, let: {amount: "{{ row.get('price') }}"}, box: [334, "{{ middle - 40 }}", 140, 80]}
