# The frame, arms and name of a rank card, with a line for the lord's name if the rank has one.
size: ["{{ room }}", "{{ room_height }}"]
layers:
  - {shape: rect, box: [7, 7, "{{ width - 14 }}", 29], fill: parchment}
  - {shape: rect, box: [7, 7, "{{ width - 14 }}", "{{ height - 14 }}"], radius: 3, stroke: oxblood, stroke-width: 1}
  - {shape: line, box: [7, 36, "{{ width - 14 }}", 0], stroke: gold, stroke-width: 0.8}
  - {art: "{{ card.arms }}", box: [11, 8.5, 26, 26]}
  - {text: "{{ card.name }}", box: [41, 8, "{{ 88 if card.serves else width - (132 if card.stock else 52) }}", 27], font: title, size: 21, min-size: 15, line-height: 1, color: oxblood, valign: middle}
  - {if: card.stock, text: Put your gold under Deals too., box: ["{{ width - 92 }}", 9, 80, 25], size: 10.5, min-size: 9, line-height: 1, italic: true, color: muted, align: right, valign: middle}
  - if: card.serves
    layers:
      - {text: "{{ card.serves }}:", box: [132, 17, 80, 14], size: 10.5, line-height: 1, color: muted, valign: bottom}
      - {shape: line, box: [132, 32, "{{ width - 144 }}", 0], stroke: muted, stroke-width: 0.5}
