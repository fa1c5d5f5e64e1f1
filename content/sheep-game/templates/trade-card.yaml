# A trade's rank card, with a row of stock for each turn that the trades are open. Four fit a sheet.
size: [270, 360]
layers:
  - include: sheets/card-head
  - padding: [39, 11, 11]
    gap: 3.5
    size: 10.5
    line-height: 1
    column:
      - {include: sheets/card-lines, height: 1fr}
      - if: card.id == 'merchant'
        stroke: gold
        rule: gold
        stroke-width: 0.6
        radius: 3
        row:
          - <<: &pair {padding: [2, 4], gap: 2}
            column:
              - text: "Roll of {{ economy.wool.dice.split('d')[0] }} dice"
              - {text: Gold for a lot, bold: true}
          - <<: *pair
            for: voyage in voyages
            width: 1fr
            align: center
            column:
              - text: "{{ voyage.roll }}"
              - {text: "{{ voyage.price }}", bold: true}
      - stroke: muted
        rule: muted
        stroke-width: 0.6
        columns: "{{ [30] + ['1fr'] * card.stock | length }}"
        rows: [25, 17]
        grid:
          - for: name in ['Turn'] + card.stock
            fill: parchment
            padding: [0, 2]
            align: center
            valign: middle
            column: [{text: "{{ name }}", bold: true, color: oxblood}]
          - {for: "cell in range(5 * (1 + card.stock | length))", row: []}
