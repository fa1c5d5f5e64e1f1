# A dot for each of `plot.points`, whose `across` and `up` run from 0 to 1.
size: ["{{ room }}", 260]
let:
  # Around the lines, for the figures and the names of the two scales.
  margins: [8, 16, 32, 52]
  is_roomy: "{{ plot.points | length <= 30 }}"
layers:
  - padding: "{{ margins }}"
    valign: justify
    column:
      - for: tick in plot.up | reverse
        height: 0
        layers:
          - {shape: line, stroke: line, stroke-width: 0.5}
          - {text: "{{ tick }}", box: [-40, -5, 36, 10], size: 8, min-size: 6, align: right, fine-print: true}
  - padding: "{{ margins }}"
    align: justify
    row:
      - for: tick in plot.across
        width: 0
        layers:
          - {shape: line, stroke: line, stroke-width: 0.5}
          - {text: "{{ tick }}", box: [-16, 224, 32, 10], size: 8, min-size: 6, align: center, fine-print: true}
  - padding: [246, 16, 2, 52]
    column: [{text: "{{ plot.columns[0] }}", size: 9, bold: true, align: center, fine-print: true}]
  - {text: "{{ plot.columns[1] }}", box: [0, 0, 220, 12], center: [6, 118], rotate: -90, size: 9, bold: true, align: center, fine-print: true}
  - padding: "{{ margins }}"
    row:
      - layers:
          - for: point in plot.points
            let:
              # A dot grows with the number of cards that share it.
              dot: "{{ min(7 + 3.2 * point.count ** 0.5, 24) }}"
              others: "{{ point.names[1:] | length }}"
            at: ["{{ width * point.across }}", "{{ height * (1 - point.up) }}"]
            layers:
              - {shape: ellipse, box: [0, 0, "{{ dot }}", "{{ dot }}"], center: [0, 0], fill: accent}
              - {if: point.count > 1, text: "{{ point.count }}", box: [0, 0, 28, 10], center: [0, 0], size: 7, color: white, bold: true, align: center, valign: middle, fine-print: true}
              - if: is_roomy
                text: "{{ point.names[0][:16] }}{{ ' +' ~ others if others }}"
                box: [-65, 1, 130, 9]
                at: [0, "{{ dot / 2 }}"]
                size: 7
                color: muted
                outline: white
                align: center
                fine-print: true
