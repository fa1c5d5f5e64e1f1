# The last page of a board that takes several sheets.
size: ["{{ room }}", "{{ room_height }}"]
let:
  left: "{{ (width - picture.width) / 2 }}"
  below: "{{ 116 + picture.height }}"
layers:
  - text: "{{ guide.title }}"
    box: [40, 42, "{{ width - 80 }}", 36]
    font: display
    size: 24
    min-size: 12
    align: center
    valign: middle
  - at: ["{{ left }}", 94]
    layers:
      - art: "{{ board }}"
        box: [0, 0, "{{ picture.width }}", "{{ picture.height }}"]
        fit: cover
      - for: tile in tiles
        let:
          x: "{{ tile[0] + tile[2] / 2 }}"
          y: "{{ tile[1] + tile[3] / 2 }}"
          r: "{{ min(17, tile[2] / 2.2, tile[3] / 2.2) }}"
        layers:
          - {shape: rect, box: "{{ tile }}", stroke: ink, stroke-width: 2}
          - shape: ellipse
            box: ["{{ x - r }}", "{{ y - r }}", "{{ 2 * r }}", "{{ 2 * r }}"]
            fill: white
            stroke: ink
            stroke-width: 1.5
          - text: "{{ loop.index }}"
            box: ["{{ x - 20 }}", "{{ y - 20 }}", 40, 40]
            size: "{{ max(r, 6) }}"
            bold: true
            align: center
            valign: middle
            fine-print: true
  - box: ["{{ width / 2 - 250 }}", "{{ below }}", 500, "{{ height - below - 36 }}"]
    size: "{{ 16 if large_print else 13 }}"
    min-size: 9
    line-height: 1.25
    gap: 7
    markdown: true
    stack:
      - {for: step in guide.steps, text: "{{ step }}"}
