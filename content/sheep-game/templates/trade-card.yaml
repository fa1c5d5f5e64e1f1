# A trade's rank card, with a row of stock for each turn that the trades are open. Four fit a sheet.
size: [270, 360]
let:
  rows: 5
  pitch: 17
  grid: "{{ 349 - rows * pitch - 25 }}"
  prices: "{{ voyages if card.id == 'merchant' else [] }}"
  cell: "{{ 218 / card.stock | length }}"
layers:
  - include: sheets/card-head
  - {include: sheets/card-lines, box: [12, 39, 247, "{{ grid - 42 - (30 if prices else 0) }}"]}
  - if: prices
    at: [11, "{{ grid - 31 }}"]
    layers:
      - {shape: rect, box: [0, 0, 248, 27], radius: 3, stroke: gold, stroke-width: 0.7}
      - {text: "Roll of {{ economy.wool.dice.split('d')[0] }} dice", box: [4, 1, 70, 13], size: 10.5, line-height: 1, valign: middle}
      - {text: Gold for a lot, box: [4, 13, 70, 13], size: 10.5, bold: true, line-height: 1, valign: middle}
      - for: row in prices
        let: {each: "{{ 172 / prices | length }}"}
        step: ["{{ 172 / prices | length }}", 0]
        layers:
          - {shape: line, box: [76, 0, 0, 27], stroke: gold, stroke-width: 0.5}
          - {text: "{{ row.roll }}", box: [76, 1, "{{ each }}", 13], size: 10.5, min-size: 8, line-height: 1, align: center, valign: middle}
          - {text: "{{ row.price }}", box: [76, 13, "{{ each }}", 13], size: 10.5, bold: true, line-height: 1, align: center, valign: middle}
  - at: [11, "{{ grid }}"]
    layers:
      - {shape: rect, box: [0, 0, 248, 25], fill: parchment}
      - for: name in ['Turn'] + card.stock
        let:
          across: "{{ 30 if loop.first else cell }}"
        at: ["{{ 0 if loop.first else 30 + cell * (loop.index0 - 1) }}", 0]
        layers:
          - {shape: rect, box: [0, 0, "{{ across }}", "{{ 25 + rows * pitch }}"], stroke: muted, stroke-width: 0.6}
          - {text: "{{ name }}", box: ["{{ 1 if loop.first else 3 }}", 1, "{{ across - (2 if loop.first else 6) }}", 23], size: 10.5, bold: true, line-height: 1, color: oxblood, align: center, valign: middle}
      - {for: row in range(rows), step: [0, "{{ pitch }}"], shape: line, box: [0, 25, 248, 0], stroke: muted, stroke-width: 0.6}
