# The background runs into the bleed. No border: printers never line up both sides exactly.
size: poker
background: accent
layers:
  - include: ripples
  - {shape: ellipse, box: [24, 60, 132, 132], fill: sand, stroke: ink, stroke-width: 2}
  - {art: crab, box: [54, 72, 72, 68]}
  - {text: "{{ kit.title }}", box: [38, 140, 104, 28], font: display, size: 21, min-size: 10, align: center, valign: middle}
