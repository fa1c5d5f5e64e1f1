# The `board` in small, with the outline and the number of each of its `tiles`.
size: ["{{ picture.width }}", "{{ picture.height }}"]
layers:
  - {art: "{{ board }}", fit: cover}
  - {for: tile in tiles, shape: rect, box: "{{ tile }}", stroke: ink, stroke-width: 2}
  # A narrow sheet gets a smaller disc.
  - for: left, top, wide, tall in tiles
    at: ["{{ left + wide / 2 }}", "{{ top + tall / 2 }}"]
    let: {r: "{{ min(17, wide / 2.2, tall / 2.2) }}"}
    layers:
      - {shape: ellipse, box: ["{{ -r }}", "{{ -r }}", "{{ 2 * r }}", "{{ 2 * r }}"], fill: white, stroke: ink, stroke-width: 1.5}
      - {text: "{{ loop.index }}", box: [-20, -20, 40, 40], size: "{{ max(r, 6) }}", bold: true, align: center, valign: middle, fine-print: true}
