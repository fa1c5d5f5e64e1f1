# The ranks as a staircase. `rungs` holds each rank's arms and name, lowest first.
size: [510, 150]
let:
  tread: "{{ width / rungs | length }}"
  rise: 8
layers:
  - for: arms, name in rungs
    let:
      x: "{{ loop.index0 * tread }}"
      top: "{{ height - 30 - loop.index0 * rise }}"
    layers:
      - shape: rect
        box: ["{{ x }}", "{{ top }}", "{{ tread }}", "{{ height - top - 1 }}"]
        fill: parchment
        stroke: gold
        stroke-width: 0.8
      - {art: "arms/{{ arms }}", box: ["{{ x }}", "{{ top - 47 }}", "{{ tread }}", 46]}
      - text: "{{ name }}"
        box: ["{{ x + 1 }}", "{{ top + 3 }}", "{{ tread - 2 }}", 25]
        size: 9.5
        line-height: 1.1
        bold: true
        align: center
