# The game’s name on a cloud of wool.
size: [520, 190]
layers:
  - for: edge in [true, false]
    layers:
      - for: n in range(20)
        let:
          x: "{{ 260 + 216 * cos(n * 18 + 9 * sin(n * 36)) }}"
          y: "{{ 95 + 52 * sin(n * 18 + 9 * sin(n * 36)) }}"
          r: "{{ 39 if edge else 37.5 }}"
        shape: ellipse
        box: ["{{ x - r }}", "{{ y - r }}", "{{ 2 * r }}", "{{ 2 * r }}"]
        fill: white
        stroke: "{{ 'ink' if edge else 'none' }}"
        stroke-width: 3
  - {shape: ellipse, box: [44, 43, 432, 104], fill: white}
  - text: "{{ kit.title }}"
    box: [30, 28, 460, 136]
    font: display
    size: 106
    min-size: 30
    line-height: 1
    color: "{{ 'white' if ink == 'bw' else 'green' }}"
    keep-ink: true
    outline: ink
    outline-width: "{{ 3 if ink == 'bw' else 0 }}"
    align: center
    valign: middle
