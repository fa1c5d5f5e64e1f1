# A standee: a tent with its ridge across the middle, and two flaps whose slits hook together underneath.
size: [66, 268]
background: white
layers:
  # The second half is the first turned round, which also puts the slits on opposite edges.
  - for: hint in [labels.standee.fold, labels.standee.snip]
    box: [0, 0, 66, 268]
    rotate: "{{ loop.index0 * 180 }}"
    layers:
      - {art: "characters/{{ card.picture }}", box: [4, 137, 58, 73], valign: bottom}
      - {shape: rect, box: [3, 211, 60, 25], radius: 5, fill: "{{ card.colour }}", stroke: "{{ card.colour }}"}
      - text: "{{ card.name }}"
        box: ["{{ 4 if large_print else 8.5 }}", 211, "{{ 58 if large_print else 49 }}", 25]
        font: display
        size: "{{ 12 if large_print else 10.5 }}"
        min-size: 8
        line-height: 0.98
        color: white
        align: center
        valign: middle
        balance: true
      - {shape: line, box: [0, 239, 66, 0], stroke: muted, stroke-width: 0.7, dash: [3, 3]}
      - {text: "{{ hint }}", box: [6, 241, 54, 12], size: 7, min-size: 6, bold: true, align: center, valign: middle, fine-print: true}
      - {shape: line, box: [0, 255.5, 34, 0], stroke: ink, stroke-width: 1.2}
      - {art: icons/scissors, box: [37, 251, 9, 9], rotate: -90}
  - {shape: line, box: [0, 134, 66, 0], stroke: muted, stroke-width: 0.7, dash: [3, 3]}
  - {shape: rect, stroke: ink, stroke-width: 1}
