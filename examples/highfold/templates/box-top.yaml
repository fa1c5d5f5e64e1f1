size: ["{{ room }}", "{{ room_height }}"]
background: rust
layers:
  - {text: "{{ kit.title | upper }}", box: [10, 4, "{{ width - 20 }}", "{{ height - 8 }}"], font: display, size: 19, min-size: 8, tracking: 0.08, color: cream, align: center, valign: middle, fine-print: true}
