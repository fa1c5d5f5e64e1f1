# A poker card is 180 x 252 points. A box is [left, top, width, height].
# "area" names a layer, so that the rulebook can point at it. Move the layer, and the pointer follows.
size: poker
layers:
  - {shape: rect, box: [10, 10, 160, 232], radius: 9, stroke: "{{ card.color }}", stroke-width: 2}
  - {shape: rect, box: [16, 54, 148, 120], radius: 6, fill: sky}
  - {art: "{{ card.art }}", recolor: {"#c2412d": "{{ card.color }}"}, box: [36, 60, 108, 108]}
  - {area: pull, shape: ellipse, box: [16, 16, 32, 32], fill: "{{ card.color }}"}
  - {text: "{{ card.pull }}", box: [16, 16, 32, 32], font: display, size: 22, color: white, align: center, valign: middle}
  - {area: name, text: "{{ card.name }}", box: [52, 16, 108, 32], font: display, size: 22, min-size: 12, color: "{{ card.color }}", align: center, valign: middle}
  - {area: stars, shape: rect, box: [116, 156, 44, 26], radius: 13, fill: sun, stroke: ink}
  - {text: "{{ card.stars }} ★", box: [116, 156, 44, 26], font: display, size: 16, align: center, valign: middle}
  - {area: text, text: "{{ card.text }}", markdown: true, box: [20, 186, 140, 50], size: 12, min-size: 9, align: center, valign: middle, balance: true}
