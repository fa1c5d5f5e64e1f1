# Rows that fill a chart. Each has a label, and may have an icon, a note, and amounts to give and get.
# It is drawn 490 wide, and scaled to fill the page, less the height that is `taken`.
size: [490, "{{ max(height_left / zoom, 490) }}"]
let:
  zoom: "{{ room / 490 }}"
  height_left: "{{ room_height - taken }}"
  # The fewer the rows, the larger their icons.
  icon_width: "{{ 50 + 220 / rows | length }}"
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
          - {if: row.get('icon'), padding: [5, 14, 5, 0], width: "{{ icon_width }}", row: [{art: "{{ row.icon }}", width: 1fr}]}
          - width: 1fr
            padding: [0, "{{ 10 if row.get('price') and not row.get('give') else 0 }}", 0, 0]
            gap: 2
            line-height: 1.05
            balance: true
            column:
              - {text: "{{ row.label }}", font: display, size: "{{ 25 if row.get('give') else 28 }}", min-size: 20}
              - {text: "{{ row.get('note', '') }}", size: 20, min-size: 16}
          - {if: row.get('give'), include: charts/amount, let: {amount: "{{ row.get('give') }}"}, width: 140, height: 80}
          - {if: row.get('give'), include: charts/arrow, width: 30}
          - {if: row.get('price'), include: charts/amount, let: {amount: "{{ row.get('price') }}"}, width: 140, height: 80}
