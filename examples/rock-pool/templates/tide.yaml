# A mini card is 44.45 x 63.5 mm. This layout measures in millimetres.
size: mini
unit: mm
layers:
  - {shape: rect, box: [3.2, 3.2, 38, 36], radius: 3, fill: water, stroke: ink, stroke-width: 0.5}
  - {text: "{{ card.name }}", box: [5, 4.5, 34, 8], font: display, size: 16, align: center, valign: middle}
  - {art: "{{ card.picture }}", box: [10, 13, 24, 24]}
  - {text: "{{ card.text }}", markdown: true, box: [4, 41, 36, 18], size: 10.5, align: center, valign: middle, balance: true}
