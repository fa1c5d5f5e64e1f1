# The top of an answer sheet: the game's name, and a line for the player's.
size: ["{{ room }}", "{{ 28 if low | default(false) else 42 }}"]
layers:
  - {art: "{{ picture }}", box: [0, 0, "{{ height }}", "{{ height }}"]}
  - {text: "{{ kit.title }}", box: ["{{ height + 6 }}", 2, 130, "{{ height - 2 }}"], font: display, size: 28, min-size: 16, color: green, valign: middle}
  - {text: Name, box: [190, "{{ height - 28 }}", 50, 24], size: "{{ 16 if large_print else 12 }}", bold: true, align: right, valign: bottom}
  - {shape: line, box: [246, "{{ height - 7 }}", "{{ width - 246 }}", 0], stroke: muted, stroke-width: 0.8}
