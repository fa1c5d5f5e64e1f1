# A back must be the size of its front.
size: 44x63mm
background: coral
layers:
  - include: ripples
  - {shape: ellipse, box: [17, 44, 90, 90], fill: sand, stroke: ink, stroke-width: 2}
  - {art: wave, box: [39, 54, 46, 46]}
  - {text: Tide, box: [32, 101, 60, 22], font: display, size: 18, align: center, valign: middle}
