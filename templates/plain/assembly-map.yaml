# The `board` in small, with the outline and the number of each of its `tiles`.
size: ["{{ picture.width }}", "{{ picture.height }}"]
layers:
  - {art: "{{ board }}", fit: cover}
  - {for: tile in tiles, shape: rect, box: "{{ tile }}", stroke: ink, stroke-width: 2}
  - for: left, top, wide, tall in tiles
    let:
      middle: "{{ [left + wide / 2, top + tall / 2] }}"
      # A narrow sheet gets a smaller disc.
      disc: "{{ min(34, wide / 1.1, tall / 1.1) }}"
    layers:
      - {shape: ellipse, box: [0, 0, "{{ disc }}", "{{ disc }}"], center: "{{ middle }}", fill: white, stroke: ink, stroke-width: 1.5}
      - {text: "{{ loop.index }}", box: [0, 0, 40, 40], center: "{{ middle }}", size: "{{ max(disc / 2, 6) }}", bold: true, align: center, valign: middle, fine-print: true}
