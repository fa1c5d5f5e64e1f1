# A poker card is 180 x 252 points. A box is [left, top, width, height].
size: poker
layers:
  - {shape: rect, box: [10, 10, 160, 232], radius: 9, stroke: accent, stroke-width: 2}
  - text: "{{ card.name }}"
    box: [18, 18, 144, 32]
    font: display
    size: 22
    min-size: 12 # it shrinks this far, and then is an error
    color: accent
    align: center
    valign: middle
  - {art: star, box: [45, 54, 90, 90]} # templates/art/star.svg
  - {text: "{{ card.points }}", box: [70, 88, 40, 32], font: display, size: 24, align: center, valign: middle}
  - text: "{{ card.text }}"
    box: [20, 152, 140, 70]
    size: 13
    min-size: 9
    align: center
    valign: middle
    balance: true
  - {text: "{{ number }}", box: [130, 226, 32, 10], size: 7, color: muted, align: right, fine-print: true}
