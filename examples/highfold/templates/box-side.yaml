size: ["{{ room }}", "{{ room_height }}"]
background: rust
layers:
  - {text: "{{ kit.title | upper }}", box: [16, 4, "{{ width / 2 - 8 }}", "{{ height - 8 }}"], font: display, size: 19, min-size: 8, tracking: 0.08, color: cream, valign: middle, fine-print: true}
  - {for: family in families, step: [23, 0], art: "symbols#{{ family.crest }}", recolor: edge, box: ["{{ width - 103 }}", "{{ height / 2 - 9 }}", 18, 18]}
