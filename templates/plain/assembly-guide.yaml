# The last page of a board that takes several sheets.
size: ["{{ room }}", "{{ room_height }}"]
layers:
  - padding: [42, 40, 36]
    gap: 16
    align: center
    column:
      - {text: "{{ guide.title }}", height: 36, font: display, size: 24, min-size: 12, valign: middle}
      - width: "{{ picture.width }}"
        height: "{{ picture.height }}"
        layers:
          - {art: "{{ board }}", fit: cover}
          - {for: tile in tiles, shape: rect, box: "{{ tile }}", stroke: ink, stroke-width: 2}
          # Each sheet's number, on a disc that a narrow sheet makes smaller.
          - for: tile in tiles
            let: {disc: "{{ min(34, 0.9 * tile[2], 0.9 * tile[3]) }}"}
            box: "{{ tile }}"
            align: center
            valign: middle
            column:
              - width: "{{ disc }}"
                height: "{{ disc }}"
                layers:
                  - {shape: ellipse, fill: white, stroke: ink, stroke-width: 1.5}
                  - text: "{{ loop.index }}"
                    box: [-20, -20, 40, 40]
                    at: ["{{ disc / 2 }}", "{{ disc / 2 }}"]
                    size: "{{ max(disc / 2, 6) }}"
                    bold: true
                    fine-print: true
      - width: 500
        padding: [6, 0, 0]
        gap: 7
        align: left
        size: 13
        min-size: 9
        line-height: 1.25
        column:
          - {for: step in guide.steps, text: "{{ step }}", markdown: true}
