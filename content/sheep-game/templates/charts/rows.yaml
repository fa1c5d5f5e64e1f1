# Rows that fill a chart. Each has a label, and may have an icon, a note, and amounts to give and get.
size: [490, "{{ max((room_height - taken) * 490 / room, 490) }}"]
layers:
  - padding: [3, 0.5]
    gap: 6
    column:
      - for: row in rows
        height: 1fr
        fill: "{{ 'parchment' if loop.index is odd else 'white' }}"
        stroke: gold
        radius: 8
        padding: [2, 12]
        valign: middle
        row:
          - {if: row.get('icon'), padding: [5, 14, 5, 0], width: "{{ 50 + 220 / rows | length }}", row: [{art: "{{ row.icon }}", width: 1fr}]}
          - width: 1fr
            gap: 2
            line-height: 1.05
            balance: true
            column:
              - {text: "{{ row.label }}", font: display, size: "{{ 25 if row.get('give') else 30 }}", min-size: 20}
              - {text: "{{ row.get('note', '') }}", size: 20, min-size: 16}
          - {if: row.get('give'), include: charts/amount, let: {amount: "{{ row.get('give') }}"}, width: 140, height: 80}
          - {if: row.get('give'), include: charts/arrow, width: 30}
          - {if: row.get('price'), include: charts/amount, let: {amount: "{{ row.get('price') }}"}, width: 140, height: 80}
