# A card's edge, with a strip at its foot: the emblem, the title, and `tag`, such as "Set 2".
size: ["{{ room }}", "{{ room_height }}"]
let:
  colour: "{{ games[part.name].colour }}"
  foot: "{{ height - 26 }}"
  tag_width: "{{ tag | string | length * 5.5 + 3 }}"
  space: "{{ width - 50 - tag_width }}"
  line: "{{ kit.title if title_width <= 1.7 * space and title_word <= space else games[part.name].name }}"
layers:
  - shape: path
    path: M8 {{ foot }} H{{ width - 8 }} v8 q0 10 -10 10 H18 q-10 0 -10 -10 Z
    fill: "{{ colour }}-tint"
  - {shape: line, box: [8, "{{ foot }}", "{{ width - 16 }}", 0], stroke: "{{ colour }}", stroke-width: 0.8}
  - {shape: rect, box: [8, 8, "{{ width - 16 }}", "{{ height - 16 }}"], radius: 10, stroke: "{{ colour }}", stroke-width: 2}
  - {art: "games/{{ part.name }}", box: [13, "{{ foot - 4 }}", 20, 20]}
  - text: "{{ line }}"
    box: [36, "{{ foot + 1.5 }}", "{{ space }}", 15]
    size: "{{ 8 if line != kit.title or title_width * 1.1 <= space else 6.5 }}"
    min-size: 6
    line-height: 1
    bold: true
    valign: middle
    fine-print: true
  - text: "{{ tag }}"
    box: ["{{ width - 15 - tag_width }}", "{{ foot + 1 }}", "{{ tag_width }}", 16]
    font: display
    size: 11
    min-size: 8
    color: "{{ colour }}"
    align: right
    valign: middle
    fine-print: true
