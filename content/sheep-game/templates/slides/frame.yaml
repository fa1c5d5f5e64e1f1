# Behind every slide: a band at the foot, and above it the game's name and the slide's number.
size: ["{{ room }}", "{{ room_height }}"]
let:
  line: [34, "{{ height - 31 }}", "{{ width - 68 }}", 14]
layers:
  - {shape: rect, box: [0, "{{ height - 13 }}", "{{ width }}", 13], fill: oxblood}
  - {shape: line, box: [0, "{{ height - 13 }}", "{{ width }}", 0], stroke: gold, stroke-width: 2}
  - {text: "{{ kit.title }}", box: "{{ line }}", size: 11, line-height: 1, italic: true, color: muted, fine-print: true}
  - {text: "{{ page.number }}", box: "{{ line }}", font: display, size: 12, line-height: 1, color: oxblood, align: right, fine-print: true}
