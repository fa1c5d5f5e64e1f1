# The scene behind each animal: sand, water, weed and bubbles.
size: [160, 160]
layers:
  - {shape: rect, radius: 12, fill: sand}
  - shape: path
    path: M0 42 q10 -8 20 0 t20 0 20 0 20 0 20 0 20 0 20 0 20 0 V148 q0 12 -12 12 H12 q-12 0 -12 -12 Z
    fill: water
  - for: side in [false, true] # Once as drawn, once mirrored.
    box: [0, 0, 160, 160]
    mirror: "{{ side }}"
    layers:
      - {shape: path, path: M12 156 C0 138 16 130 7 108 C26 124 14 136 20 146 Q22 134 32 130 Q28 144 28 156 Z, fill: "#3fa58b"}
      - {shape: path, path: M0 148 Q16 138 30 150 Q46 146 52 160 H12 Q0 160 0 148 Z, fill: accent}
  - for: x, y, d in [[10, 62, 7], [17, 76, 4], [143, 54, 5], [146, 86, 7]]
    shape: ellipse
    box: ["{{ x }}", "{{ y }}", "{{ d }}", "{{ d }}"]
    fill: white
  - {shape: rect, radius: 12, stroke: ink, stroke-width: 1.5}
