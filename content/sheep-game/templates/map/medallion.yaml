# The roundel of a city that nobody owns, with room for its name below the castle, unless it is `unnamed`.
size: [56, 56]
let:
  bare: "{{ unnamed | default(false) }}"
layers:
  - {shape: ellipse, box: [0.5, 0.5, 55, 55], fill: light-gold, stroke: ink, stroke-width: 1}
  - {shape: ellipse, box: [2.4, 2.4, 51.2, 51.2], stroke: oxblood, stroke-width: 1.5, dash: [0, 3.35]}
  - {shape: ellipse, box: [4.5, 4.5, 47, 47], fill: white, stroke: ink, stroke-width: 0.6}
  - {art: icons/castle, box: "{{ [12, 11, 32, 32] if bare else [17, 6.5, 22, 22] }}"}
  - {if: not bare, shape: path, path: M28 42L30.5 45 28 48 25.5 45Z, fill: oxblood}
