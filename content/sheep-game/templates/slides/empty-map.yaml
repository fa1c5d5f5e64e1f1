# The map, with `shires` picked out and numbered.
size: "{{ parts.map.size }}"
let:
  tints: 10
layers:
  - {shape: rect, fill: sea-1, stroke: gold, stroke-width: 6, radius: 30}
  # As on the wall map, held land is tinted and empty land is white.
  - for: region in parts.map.regions
    let: {hue: "{{ region.group % tints or tints }}"}
    shape: path
    path: "{{ region.outline }}"
    fill: "{{ 'land-' ~ hue if region.group else 'far-land' }}"
    stroke: line
    stroke-width: 2
  - {for: region in shires, shape: path, path: "{{ region.outline }}", fill: empty-land, stroke: ink, stroke-width: 5}
  # The whole island's shires are too small to hold a number.
  - for: region in shires
    if: not whole_island
    let:
      label: "{{ dict(zip(['left', 'top', 'width', 'height'], region.label)) }}"
      middle: ["{{ label.left + label.width / 2 }}", "{{ label.top + label.height / 2 }}"]
    text: "{{ loop.index }}"
    box: [0, 0, 120, 80]
    center: "{{ middle }}"
    font: Nunito ExtraBold
    size: 60
    line-height: 1
    outline: white
    outline-width: 4
    align: center
    valign: middle
    fine-print: true
