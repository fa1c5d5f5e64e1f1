# A token. Its edge tells its value: a ring for one, an octagon for a few, a double square for many.
size: [70, 70]
let:
  value: "{{ card.value or 0 }}"
  hue: "{{ {'sheep': 'vert', 'grain': 'bran', 'gold': 'oxblood'}.get(card.good, 'ink') }}"
  many: "{{ value >= 10 }}"
layers:
  - {shape: rect, box: [0, 0, 70, 70], stroke: line, stroke-width: 0.3}
  - if: value == 1
    shape: ellipse
    box: [4, 4, 62, 62]
    stroke: "{{ hue }}"
    stroke-width: 1
  - if: 1 < value < 10
    shape: path
    path: M22 4.5H48L65.5 22V48L48 65.5H22L4.5 48V22Z
    fill: parchment
    stroke: "{{ hue }}"
    stroke-width: 2.2
  - if: many
    layers:
      - {shape: rect, box: [5, 5, 60, 60], radius: 3, fill: land-1, stroke: "{{ hue }}", stroke-width: 2.2}
      - {shape: rect, box: [8, 8, 54, 54], radius: 1, stroke: "{{ hue }}", stroke-width: 0.6}
  - if: value
    layers:
      # An upright ear of grain would run into the figure below it.
      - {if: card.good == 'grain', art: icons/grain, box: [13.5, 4, 43, 43], rotate: 52}
      - {if: card.good != 'grain', art: "icons/{{ card.good }}", box: [18.5, 9.5, 33, 33]}
      - {text: "{{ value }}", box: [15, 41, 40, 19.5], font: Nunito ExtraBold, size: 19, min-size: 16, line-height: 1, color: "{{ hue }}", align: center, valign: middle}
  - if: not value
    layers:
      - {shape: rect, box: [5, 5, 60, 60], radius: 9, stroke: gold, stroke-width: 1}
      - {art: "icons/{{ card.good }}", box: [16, 9, 38, 38]}
      - {text: "{{ card.name }}", box: [9, 47.5, 52, 13], font: display, size: 11, min-size: 9, line-height: 1, align: center, valign: middle, fine-print: true}
