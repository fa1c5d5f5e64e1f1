# The rulebook's cover: the box's front, and what the book is.
size: ["{{ room }}", "{{ room_height }}"]
background: sky
layers:
  - include: box-front
  - {shape: rect, box: ["{{ width / 2 - 78 }}", 150, 156, 28], radius: 14, fill: night, stroke: gold, stroke-width: 0.8, shadow: [0, 1, 2]}
  - {text: "{{ part.title | upper }}", box: ["{{ width / 2 - 72 }}", 151, 144, 26], font: display, size: 16, tracking: 0.12, color: cream, align: center, valign: middle}
  - {include: facts, box: ["{{ width / 2 - 72 }}", "{{ height - 33 }}", 144, 18]}
