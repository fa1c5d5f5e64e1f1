# The front of a pun card: a picture, a mishap or a triumph, and a move.
size: poker
background: white
least-size: 15
layers:
  - {shape: rect, box: [9, 9, 162, 234], radius: 11, stroke: purple, stroke-width: 2}
  - box: [17, 17, 146, 212]
    gap: 3.5
    align: center
    size: 13.5
    column:
      # Most pictures are one size: only a text of more than four lines takes room from its own.
      - width: 140
        height: 1fr
        min-height: 50
        layers:
          - {if: ink != 'bw', include: pun-cloud}
          - {art: "{{ 'puns/' ~ card.picture if card.picture else 'heads/laughing' if card.move > 0 else 'heads/thinking' }}"}
      - {text: "{{ card.text }}", min-height: 5.2em, min-size: 11, bold: true, line-height: 1.14, valign: middle, balance: true}
      - {include: move-badge, let: {move: "{{ card.move }}", leftward: false}, height: 28}
  - text: "P{{ number }}"
    box: [143, 229, 21, 10]
    size: 7
    min-size: 6
    color: muted
    align: right
    valign: middle
    fine-print: true
