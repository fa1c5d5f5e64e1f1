# A back must be the size of its front.
size: mini
background: coral
layers:
  - include: ripples
  - {shape: ellipse, box: [18, 45, 90, 90], fill: sand, stroke: ink, stroke-width: 2}
  - {art: wave, box: [40, 55, 46, 46]}
  - {text: Tide, box: [33, 102, 60, 22], font: display, size: 18, align: center, valign: middle}
