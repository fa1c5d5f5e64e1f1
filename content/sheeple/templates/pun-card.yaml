# The front of a pun card: a picture, a mishap or a triumph, and a move.
size: poker
background: white
let:
  picture_height: "{{ 88 if large_print else 106 }}"
layers:
  - {shape: rect, box: [9, 9, 162, 234], radius: 11, stroke: purple, stroke-width: 2}
  - if: ink != 'bw'
    shape: path
    path: >-
      M60 0 {% for n in range(1, 13) %} A17 17 0 0 1 {{ (60 * cos(n * 30)) | round(2) }} {{ (46 * sin(n * 30)) | round(2) }} {% endfor %} Z
    at: [90, "{{ 17 + picture_height / 2 }}"]
    scale: "{{ picture_height / 112 }}"
    fill: lilac
  - art: "{{ 'puns/' ~ card.picture if card.picture else 'heads/laughing' if card.move > 0 else 'heads/thinking' }}"
    box: [20, 17, 140, "{{ picture_height }}"]
  - text: "{{ card.text }}"
    box: [17, "{{ 20 + picture_height }}", 146, "{{ 176 - picture_height }}"]
    size: "{{ 15 if large_print else 13.5 }}"
    min-size: "{{ 12.5 if large_print else 11 }}"
    bold: true
    line-height: 1.14
    align: center
    valign: middle
    balance: true
  - include: move-badge
    let: {move: "{{ card.move }}", type: 18, leftward: false}
    box: ["{{ 32 if card.move > 0 else 38 }}", 200, "{{ 118 if card.move > 0 else 104 }}", 30]
  - text: "P{{ number }}"
    box: [143, 229, 21, 10]
    size: 7
    min-size: 6
    color: muted
    align: right
    valign: middle
    fine-print: true
