# One figure that matters most, under a crown.
size: [490, 104]
layers:
  - {shape: rect, box: [1, 1, 488, 102], radius: 8, fill: parchment, stroke: oxblood, stroke-width: 2}
  - {art: icons/crown, box: [16, 12, 80, 80]}
  - {text: "{{ label }}", box: [112, 8, 200, 88], font: display, size: 30, line-height: 1.05, valign: middle, balance: true}
  - {include: charts/amount, box: [330, 12, 140, 80]}
