# A chequered border, as on an old chart.
size: "{{ map.size }}"
let:
  across: "{{ 2 * (width / 72) | round + 1 }}"
  down: "{{ 2 * (height / 72) | round + 1 }}"
  wide: "{{ (width - 2 * rim) / across }}"
  tall: "{{ (height - 2 * rim) / down }}"
layers:
  - shape: rect
    box: [6, 6, "{{ width - 12 }}", "{{ height - 12 }}"]
    stroke: oxblood
    stroke-width: 3
    if: not sparing
  - shape: rect
    box: ["{{ rim - 3.5 }}", "{{ rim - 3.5 }}", "{{ width - 2 * rim + 7 }}", "{{ height - 2 * rim + 7 }}"]
    stroke: light-gold
    stroke-width: 7
    if: ink == 'color'
  - for: n in range(1, across, 2)
    if: not sparing
    layers:
      - for: y in [rim - 7, height - rim]
        shape: rect
        box: ["{{ rim + n * wide }}", "{{ y }}", "{{ wide }}", 7]
        fill: "{{ 'oxblood' if ink == 'color' else 'none' }}"
        stroke: ink
        stroke-width: 0.5
  - for: n in range(1, down, 2)
    if: not sparing
    layers:
      - for: x in [rim - 7, width - rim]
        shape: rect
        box: ["{{ x }}", "{{ rim + n * tall }}", 7, "{{ tall }}"]
        fill: "{{ 'oxblood' if ink == 'color' else 'none' }}"
        stroke: ink
        stroke-width: 0.5
  - for: inset in [rim - 7, rim]
    shape: rect
    box: ["{{ inset }}", "{{ inset }}", "{{ width - 2 * inset }}", "{{ height - 2 * inset }}"]
    stroke: "{{ 'gold' if sparing else 'ink' }}"
    stroke-width: "{{ hairline }}"
  # A rose in each corner.
  - for: x, y in [[18, 18], [width - 18, 18], [18, height - 18], [width - 18, height - 18]]
    at: ["{{ x }}", "{{ y }}"]
    layers:
      - {shape: rect, box: [-15, -15, 30, 30], fill: light-gold, stroke: ink, stroke-width: 1}
      - for: petal in range(5)
        rotate: "{{ 72 * petal }}"
        layers:
          - {shape: path, path: M0 0C-13 -7 -5 -15 0 -11C5 -15 13 -7 0 0Z, fill: oxblood, stroke: ink, stroke-width: 0.6}
      - {shape: ellipse, box: [-4.5, -4.5, 9, 9], fill: white, stroke: ink, stroke-width: 0.6}
      - {shape: ellipse, box: [-2, -2, 4, 4], fill: gold}
