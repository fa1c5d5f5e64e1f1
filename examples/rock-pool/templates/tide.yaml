# A second deck has its own size. This layout measures in millimetres.
size: [44, 63]
unit: mm
layers:
  - {shape: rect, box: [3, 3, 38, 36], radius: 3, fill: water, stroke: ink, stroke-width: 0.5}
  - {text: "{{ card.name }}", box: [5, 4.5, 34, 8], font: display, size: 16, align: center, valign: middle}
  - {art: "{{ card.picture }}", box: [10, 13, 24, 24]}
  - {text: "{{ card.text }}", markdown: true, box: [4, 41, 36, 18], size: 10.5, align: center, valign: middle, balance: true}
