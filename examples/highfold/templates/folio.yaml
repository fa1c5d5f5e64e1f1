# Behind each page of the rulebook.
size: ["{{ room }}", "{{ room_height }}"]
layers:
  - {shape: hex-flat, box: ["{{ width / 2 - 10 }}", "{{ height - 40.5 }}", 20, 17.3], fill: pine}
  - {text: "{{ page.number }}", box: ["{{ width / 2 - 8 }}", "{{ height - 41 }}", 16, 18.5], size: 8.5, bold: true, color: cream, align: center, valign: middle, fine-print: true}
