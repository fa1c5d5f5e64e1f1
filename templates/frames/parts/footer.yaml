# The kit's title and the card's number, in "color".
size: poker
layers:
  - {text: "{{ kit.title | upper }}", box: [13, 235, 110, 8], size: 6, bold: true, tracking: 0.14, color: "{{ color }}", valign: middle, fine-print: true}
  - {text: "{{ number | pad(3) }}", area: number, box: [127, 235, 40, 8], size: 6, bold: true, tracking: 0.06, color: "{{ color }}", align: right, valign: middle, fine-print: true}
