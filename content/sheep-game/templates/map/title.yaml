# The map's cartouche.
size: [330, 170]
layers:
  - {include: map/panel, box: [0, 22, 330, 148]}
  - {shape: ellipse, box: [138, 0, 54, 54], fill: light-gold, stroke: oxblood, stroke-width: 1.8}
  - {shape: ellipse, box: [142, 4, 46, 46], fill: white, stroke: gold, stroke-width: 0.9}
  - {art: icons/sheep, box: [146, 8, 38, 38]}
  - {text: "{{ map.name }}", box: [20, 52, 290, 66], font: title, size: 62, min-size: 24, line-height: 1, color: oxblood, align: center, valign: middle}
  - {art: ornaments/divider, box: [45, 123, 240, 13]}
  - {text: "{{ kit.title }}", box: [20, 138, 290, 22], font: display, size: 16, min-size: 11, tracking: 0.06, align: center, valign: middle}
