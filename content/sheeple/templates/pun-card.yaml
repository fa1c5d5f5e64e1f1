# The front of a pun card: a picture, a mishap or a triumph, and a move.
size: poker
background: white
least-size: 15
layers:
  - {shape: rect, box: [9, 9, 162, 234], radius: 11, stroke: purple, stroke-width: 2}
  - box: [17, 17, 146, 213]
    gap: 3.5
    align: center
    size: 13.5
    column:
      # The blanks are the least room that each gets. So most pictures are one size, and only a long text takes from its own.
      - width: 140
        height: 1fr
        layers:
          - {column: [{height: 50, row: []}]}
          - {if: ink != 'bw', include: pun-cloud}
          - {art: "{{ 'puns/' ~ card.picture if card.picture else 'heads/laughing' if card.move > 0 else 'heads/thinking' }}"}
      - layers:
          - {column: [{height: 5.2em, row: []}]}
          - {text: "{{ card.text }}", min-size: 11, bold: true, line-height: 1.14, valign: middle, balance: true}
      - include: move-badge
        let: {move: "{{ card.move }}", type: 18, leftward: false}
        width: "{{ 118 if card.move > 0 else 104 }}"
        height: 30
  - text: "P{{ number }}"
    box: [143, 229, 21, 10]
    size: 7
    min-size: 6
    color: muted
    align: right
    valign: middle
    fine-print: true
