# A chequered border, as on an old chart.
size: "{{ map.size }}"
let:
  across: "{{ 2 * (width / 72) | round + 1 }}"
  down: "{{ 2 * (height / 72) | round + 1 }}"
  wide: "{{ (width - 2 * rim) / across }}"
  tall: "{{ (height - 2 * rim) / down }}"
layers:
  - {shape: rect, box: [6, 6, "{{ width - 12 }}", "{{ height - 12 }}"], stroke: oxblood, stroke-width: 3}
  - shape: rect
    box: ["{{ rim - 3.5 }}", "{{ rim - 3.5 }}", "{{ width - 2 * rim + 7 }}", "{{ height - 2 * rim + 7 }}"]
    stroke: light-gold
    stroke-width: 7
    if: ink == 'color'
  - for: n in range(1, across, 2)
    layers:
      - for: y in [rim - 7, height - rim]
        shape: rect
        box: ["{{ rim + n * wide }}", "{{ y }}", "{{ wide }}", 7]
        fill: "{{ 'oxblood' if ink == 'color' else 'none' }}"
        stroke: ink
        stroke-width: 0.5
  - for: n in range(1, down, 2)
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
    stroke: ink
    stroke-width: 0.9
  - for: x, y, turn in [[9, 9, 0], [width - 99, 9, 90], [width - 99, height - 99, 180], [9, height - 99, 270]]
    art: ornaments/corner
    box: ["{{ x }}", "{{ y }}", 90, 90]
    rotate: "{{ turn }}"
