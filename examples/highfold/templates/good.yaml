# A good.
shape: round
size: "{{ game.token_mm }}"
unit: mm
background: "{{ card.symbol }}"
layers:
  - {if: ink == 'color', shape: ellipse, box: [1.5, 1.5, "{{ width - 3 }}", "{{ height - 3 }}"], fill: "radial-gradient(#ffffff48, transparent)", stroke: cream, stroke-width: 0.3}
  - {art: "symbols#{{ card.symbol }}", recolor: "{{ 'cream' if ink == 'color' else card.symbol }}", box: [4.5, 4.5, "{{ width - 9 }}", "{{ height - 9 }}"], shadow: [0, 0.3]}
