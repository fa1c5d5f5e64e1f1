# The card's type, on a label in the frame's "tone".
size: [72, 13]
layers:
  - if: card.type | default('')
    layers:
      - {shape: rect, box: [0, 0, 72, 13], radius: 6.5, fill: "{{ tone }}", stroke: edge, stroke-width: 0.8}
      - {text: "{{ card.type | upper }}", box: [4, 1, 64, 11], font: Nunito ExtraBold, size: 8, min-size: 6, tracking: 0.06, color: cream, align: center, valign: middle}
