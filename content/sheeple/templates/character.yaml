# A standee: a tent with its ridge across the middle, and two flaps whose slits hook together underneath.
# It stands on about 84 x 40 pt, so two share a space, one behind the other.
size: [84, 336]
background: white
layers:
  # The second half is the first turned round, which also puts the slits on opposite edges.
  - for: hint, turn in [[labels.standee.fold, 0], [labels.standee.snip, 180]]
    box: [0, 0, 84, 336]
    rotate: "{{ turn }}"
    layers:
      - {art: "characters/{{ card.picture }}", box: [4, 172, 76, 95], valign: bottom}
      - {shape: rect, box: [4, 268, 76, 29], radius: 6, fill: "{{ card.colour }}", stroke: "{{ card.colour }}"}
      - text: "{{ card.name }}"
        box: [9.2, 268, 65.6, 29]
        font: display
        size: 12.5
        min-size: 8
        line-height: 0.98
        color: white
        align: center
        valign: middle
        balance: true
      - {shape: line, box: [0, 301, 84, 0], stroke: muted, stroke-width: 0.7, dash: [3, 3]}
      - {text: "{{ hint }}", box: [9, 304, 66, 12], size: 8, min-size: 6, bold: true, align: center, valign: middle, fine-print: true}
      - {shape: line, box: [0, 321, 43, 0], stroke: ink, stroke-width: 1.2}
      - {art: icons/scissors, box: [46, 315.5, 11, 11], rotate: -90}
  - {shape: line, box: [0, 168, 84, 0], stroke: muted, stroke-width: 0.7, dash: [3, 3]}
  - {shape: rect, stroke: ink, stroke-width: 1}
  - {area: front, box: [1, 169, 82, 131], layers: []}
