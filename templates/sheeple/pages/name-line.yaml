# The top of an answer sheet: the game's name, and a line for the player's.
size: ["{{ room }}", 42]
layers:
  - {art: "{{ picture }}", box: [0, 0, 42, 42]}
  - {text: "{{ kit.title }}", box: [48, 2, 130, 40], font: display, size: 28, min-size: 16, color: green, valign: middle}
  - {text: Name, box: [190, 14, 50, 24], size: "{{ 16 if large_print else 12 }}", bold: true, align: right, valign: bottom}
  - {shape: line, box: [246, 35, "{{ width - 246 }}", 0], stroke: muted, stroke-width: 0.8}
