# A dot for each of `plot.points`, whose `across` and `up` run from 0 to 1.
size: ["{{ room }}", 260]
let:
  left: 52
  wide: "{{ width - left - 16 }}"
  foot: 228
  tall: 220
  is_roomy: "{{ plot.points | length <= 30 }}"
layers:
  - for: tick in plot.up
    at: [0, "{{ foot - tall * loop.index0 / (plot.up | length - 1) }}"]
    layers:
      - {shape: line, box: ["{{ left }}", 0, "{{ wide }}", 0], stroke: line, stroke-width: 0.5}
      - {text: "{{ tick }}", box: [12, -5, "{{ left - 16 }}", 10], size: 8, min-size: 6, align: right, fine-print: true}
  - for: tick in plot.across
    at: ["{{ left + wide * loop.index0 / (plot.across | length - 1) }}", 0]
    layers:
      - {shape: line, box: [0, "{{ foot - tall }}", 0, "{{ tall }}"], stroke: line, stroke-width: 0.5}
      - {text: "{{ tick }}", box: [-16, "{{ foot + 4 }}", 32, 10], size: 8, min-size: 6, align: center, fine-print: true}
  - {text: "{{ plot.columns[0] }}", box: ["{{ left }}", 246, "{{ wide }}", 12], size: 9, bold: true, align: center, fine-print: true}
  - {text: "{{ plot.columns[1] }}", box: [-104, 112, 220, 12], rotate: -90, size: 9, bold: true, align: center, fine-print: true}
  - for: point in plot.points
    let:
      r: "{{ min(3.5 + 1.6 * point.count ** 0.5, 12) }}"
      more: "{{ point.names | length - 1 }}"
    at: ["{{ left + wide * point.across }}", "{{ foot - tall * point.up }}"]
    layers:
      - {shape: ellipse, box: ["{{ -r }}", "{{ -r }}", "{{ 2 * r }}", "{{ 2 * r }}"], fill: accent}
      - {if: point.count > 1, text: "{{ point.count }}", box: [-14, -5, 28, 10], size: 7, color: white, bold: true, align: center, valign: middle, fine-print: true}
      - if: is_roomy
        text: "{{ point.names[0][:16] }}{{ ' +' ~ more if more }}"
        box: [-65, "{{ r + 1 }}", 130, 9]
        size: 7
        color: muted
        outline: white
        align: center
        fine-print: true
