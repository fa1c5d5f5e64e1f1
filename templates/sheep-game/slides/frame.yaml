# Behind every slide: a band at the foot, with the game's name and the slide's number.
size: ["{{ room }}", "{{ room_height }}"]
let:
  top: "{{ height - 28 }}"
layers:
  - {shape: rect, box: [0, "{{ top }}", "{{ width }}", 28], fill: oxblood}
  - {shape: line, box: [0, "{{ top }}", "{{ width }}", 0], stroke: gold, stroke-width: 2}
  - {text: "{{ kit.title }}", box: [34, "{{ top }}", 400, 18], font: display, size: 12, color: white, valign: middle, fine-print: true}
  - {text: "{{ page.number }}", box: ["{{ width - 134 }}", "{{ top }}", 100, 18], font: display, size: 12, color: white, align: right, valign: middle, fine-print: true}
