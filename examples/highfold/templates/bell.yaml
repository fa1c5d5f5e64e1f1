# The first player's cowbell, cut along its own outline.
shape: path
path: M17 0 H33 Q36 0 36 3 V12 Q43 13 44 21 L50 51 Q50 56 45 56 H32 Q31 62 25 62 Q19 62 18 56 H5 Q0 56 0 51 L6 21 Q7 13 14 12 V3 Q14 0 17 0 Z
size: [50, 62]
unit: mm
background: "linear-gradient(to right, #b9791b, #f8dc8c 35%, gold 60%, #a96a14)"
layers:
  - {if: ink != 'bw', shape: rect, box: [-4, -4, 58, 16], fill: rust}
  - {for: "x in [17.5, 32.5]", shape: line, box: ["{{ x }}", 2, 0, 9], stroke: cream, stroke-width: 0.4, dash: [1, 1]}
  - {art: "symbols#star", recolor: cream, box: [21.5, 3, 7, 7]}
  - {if: ink != 'bw', shape: rect, box: [-4, 56, 58, 10], fill: night}
  - {for: "y in [50, 52]", shape: line, box: [-4, "{{ y }}", 58, 0], stroke: wood, stroke-width: 0.5}
  - {art: "symbols#mountain", recolor: night, box: [15, 17, 20, 20]}
  - {text: "{{ card.name }}", box: [7, 38, 36, 9], font: display, size: 17, min-size: 10, align: center, valign: middle}
