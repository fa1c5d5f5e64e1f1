# The thumb notch is cut from the foot of this panel.
# It is drawn at one width, and scaled: large cards make a large box, and its back grows with it.
size: [186, "{{ 186 * room_height / room }}"]
background: linear-gradient(to bottom, pine, night)
layers:
  # A fan of three cards.
  - for: position, turn, centre in [[9, -12, [51, 66]], [18, 12, [135, 66]], [1, 0, [93, 60]]]
    at: "{{ centre }}"
    rotate: "{{ turn }}"
    layers:
      - {shape: rect, box: [-34, -46, 68, 92], radius: 4, fill: cream, stroke: "{{ 'ink' if ink == 'bw' else 'none' }}", shadow: [0, 2, 4]}
      - {art: "{{ parts.cards.records[position - 1].art }}", fit: cover, box: [-31, -43, 62, 86]}
  - padding: [122, 14, 23]
    gap: 6
    fine-print: true
    column:
      - {text: "{{ labels.blurb }}", height: 1fr, font: flavor, size: 9.5, min-size: 8, color: cream, align: justify, valign: middle}
      - {include: facts, height: 16}
      - {text: "{{ labels.cards | replace('#', box.count | string) }}", size: 8, bold: true, tracking: 0.08, color: gold, align: center}
