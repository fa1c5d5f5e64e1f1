# Behind each page of the rulebook.
size: ["{{ room }}", "{{ room_height }}"]
layers:
  - {shape: hex, box: ["{{ width / 2 - 8 }}", "{{ height - 41 }}", 16, 18.5], fill: pine}
  - {text: "{{ page.number }}", box: ["{{ width / 2 - 8 }}", "{{ height - 41 }}", 16, 18.5], size: 8.5, bold: true, color: cream, align: center, valign: middle, fine-print: true}
