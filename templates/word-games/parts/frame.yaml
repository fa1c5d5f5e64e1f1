# A card's edge, with a strip at its foot: the emblem, the title, and `tag`, such as "Set 2".
size: ["{{ room }}", "{{ room_height }}"]
let:
  colour: "{{ games[part.name].colour }}"
  foot: "{{ height - 26 }}"
  tag_width: "{{ 36 if tag else 0 }}"
layers:
  - shape: path
    path: M8 {{ foot }} H{{ width - 8 }} v8 q0 10 -10 10 H18 q-10 0 -10 -10 Z
    fill: "{{ colour }}-tint"
  - {shape: line, box: [8, "{{ foot }}", "{{ width - 16 }}", 0], stroke: "{{ colour }}", stroke-width: 0.8}
  - {shape: rect, box: [8, 8, "{{ width - 16 }}", "{{ height - 16 }}"], radius: 10, stroke: "{{ colour }}", stroke-width: 2}
  - {art: "games/{{ part.name }}", box: [12, "{{ foot - 7 }}", 23, 23]}
  - text: "{{ kit.title if kit.title | length <= (width - 50 - tag_width) / 2.1 else games[part.name].name }}"
    box: [38, "{{ foot + 1 }}", "{{ width - 52 - tag_width }}", 16]
    size: 8
    min-size: 6
    line-height: 1
    bold: true
    valign: middle
    fine-print: true
  - text: "{{ tag }}"
    box: ["{{ width - 51 }}", "{{ foot + 1 }}", 36, 16]
    font: display
    size: 11
    min-size: 8
    color: "{{ colour }}"
    align: right
    valign: middle
    fine-print: true
