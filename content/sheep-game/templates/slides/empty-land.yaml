# The shires that nobody holds: a numbered list of `shires`, and where each lies on the map.
size: ["{{ room }}", 340]
let:
  board: "{{ parts.map }}"
  zoom: "{{ height / board.size[1] }}"
  left: "{{ board.size[0] * zoom + 24 }}"
  count: "{{ shires | length }}"
  across: "{{ 2 if count <= 20 else 3 }}"
  rows: "{{ (count / across) | ceil }}"
  wide: "{{ (width - left) / across }}"
  pitch: "{{ min(52, height / rows) }}"
layers:
  - scale: "{{ zoom }}"
    layers:
      - {shape: rect, box: [0, 0, "{{ board.size[0] }}", "{{ board.size[1] }}"], fill: sea-1, stroke: gold, stroke-width: 6, radius: 30}
      # As on the wall map, held land is tinted and empty land is white.
      - {for: region in board.regions, shape: path, path: "{{ region.outline }}", fill: "{{ 'land-' ~ ((region.group - 1) % 10 + 1) if region.group else 'far-land' }}", stroke: line, stroke-width: 2}
      - {for: region in shires, shape: path, path: "{{ region.outline }}", fill: empty-land, stroke: ink, stroke-width: 5}
  - for: region in shires
    layers:
      # The whole island's shires are too small to hold a number.
      - if: not whole_island
        text: "{{ loop.index }}"
        box: ["{{ (region.label[0] + region.label[2] / 2) * zoom - 15 }}", "{{ (region.label[1] + region.label[3] / 2) * zoom - 10 }}", 30, 20]
        font: Nunito ExtraBold
        size: "{{ 60 * zoom }}"
        line-height: 1
        outline: white
        outline-width: 1
        align: center
        valign: middle
        fine-print: true
      - at: ["{{ left + wide * (loop.index0 // rows) }}", "{{ (height - rows * pitch) / 2 + pitch * (loop.index0 % rows) }}"]
        layers:
          - {text: "{{ loop.index }}", box: [0, 0, 34, "{{ pitch }}"], font: display, size: "{{ 30 if across == 2 else 22 }}", min-size: 16, line-height: 1, color: oxblood, align: right, valign: middle}
          - {text: "{{ region.name }}", box: [44, 0, "{{ wide - 46 }}", "{{ pitch }}"], size: "{{ 30 if across == 2 else 22 }}", min-size: 12, line-height: 1, valign: middle, fine-print: true}
