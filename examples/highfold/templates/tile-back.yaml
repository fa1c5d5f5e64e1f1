shape: hex
size: "{{ game.tile_mm }}"
unit: mm
background: radial-gradient(pine, night)
layers:
  - {art: "symbols#mountain", recolor: {"#000": gold}, box: ["{{ width / 2 - 8 }}", "{{ height / 2 - 12 }}", 16, 16]}
  - {text: "{{ kit.title | upper }}", box: [4, "{{ height / 2 + 4 }}", "{{ width - 8 }}", 5], font: display, size: 10, min-size: 6, tracking: 0.1, color: cream, align: center, fine-print: true}
