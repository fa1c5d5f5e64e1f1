# The shires that nobody holds: a numbered list of `shires`, and where each lies on the map.
size: ["{{ room }}", 340]
let:
  board: "{{ parts.map }}"
  zoom: "{{ height / board.size[1] }}"
  few: "{{ shires | length <= 20 }}"
  rows: "{{ (shires | length / (2 if few else 3)) | ceil }}"
layers:
  - scale: "{{ zoom }}"
    layers:
      - {shape: rect, box: [0, 0, "{{ board.size[0] }}", "{{ board.size[1] }}"], fill: sea-1, stroke: gold, stroke-width: 6, radius: 30}
      # As on the wall map, held land is tinted and empty land is white.
      - {for: region in board.regions, shape: path, path: "{{ region.outline }}", fill: "{{ 'land-' ~ ((region.group - 1) % 10 + 1) if region.group else 'far-land' }}", stroke: line, stroke-width: 2}
      - {for: region in shires, shape: path, path: "{{ region.outline }}", fill: empty-land, stroke: ink, stroke-width: 5}
      # The whole island's shires are too small to hold a number.
      - for: region in shires
        if: not whole_island
        at: ["{{ region.label[0] + region.label[2] / 2 }}", "{{ region.label[1] + region.label[3] / 2 }}"]
        text: "{{ loop.index }}"
        box: [-60, -40, 120, 80]
        font: Nunito ExtraBold
        size: 60
        line-height: 1
        outline: white
        outline-width: 4
        align: center
        valign: middle
        fine-print: true
  - padding: [0, 0, 0, "{{ board.size[0] * zoom + 24 }}"]
    size: "{{ 30 if few else 22 }}"
    line-height: 1
    row:
      - for: some in shires | batch(rows)
        width: 1fr
        padding: ["{{ max(340 - 52 * rows, 0) / 2 }}", 0]
        column:
          - for: region in some
            height: "{{ min(52, 340 / rows) }}"
            gap: 10
            valign: middle
            row:
              - {text: "{{ shires.index(region) + 1 }}", width: 36, font: display, min-size: 16, color: oxblood, align: right}
              - {text: "{{ region.name }}", min-size: 12, fine-print: true}
