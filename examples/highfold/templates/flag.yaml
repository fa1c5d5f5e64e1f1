# A family's flag, or the sun. Both are pale in the middle, so that nobody takes them for goods.
shape: round
size: "{{ game.token_mm }}"
unit: mm
let:
  tone: "{{ 'rust' if card.symbol == 'sun' else card.symbol }}"
background: "{{ 'gold' if card.symbol == 'sun' else card.symbol }}"
layers:
  - {shape: ellipse, box: [2, 2, "{{ width - 4 }}", "{{ height - 4 }}"], fill: "radial-gradient(white, cream)", stroke: "{{ tone }}", stroke-width: 0.5}
  - {art: "symbols#{{ card.symbol }}", recolor: "{{ tone }}", box: [4.3, 4.3, "{{ width - 8.6 }}", "{{ height - 8.6 }}"]}
