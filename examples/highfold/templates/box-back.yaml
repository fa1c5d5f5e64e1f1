# The thumb notch is cut from the foot of this panel.
size: ["{{ room }}", "{{ room_height }}"]
background: linear-gradient(to bottom, pine, night)
let:
  # Large cards make a large box, and its back grows with it.
  zoom: "{{ max(1, width / 186) }}"
  wide: "{{ width / zoom }}"
  tall: "{{ height / zoom }}"
layers:
  - scale: "{{ zoom }}"
    layers:
      - for: position, turn, across in [[9, -12, -42], [18, 12, 42], [1, 0, 0]]
        let: {card: "{{ parts.cards.records[position - 1] }}"}
        at: ["{{ wide / 2 + across }}", "{{ 60 + turn | abs / 2 }}"]
        rotate: "{{ turn }}"
        layers:
          - {shape: rect, box: [-34, -46, 68, 92], radius: 4, fill: cream, stroke: "{{ 'ink' if ink == 'bw' else 'none' }}", shadow: [0, 2, 4]}
          - {art: "{{ card.art }}", fit: cover, box: [-31, -43, 62, 86]}
      - {text: "{{ labels.blurb }}", box: [14, 122, "{{ wide - 28 }}", "{{ tall - 184 }}"], font: flavor, size: 9.5, min-size: 8, color: cream, align: justify, valign: middle, fine-print: true}
      - {include: facts, box: ["{{ wide / 2 - 64 }}", "{{ tall - 54 }}", 128, 16]}
      - {text: "{{ labels.cards | replace('#', box.count | string) }}", box: [15, "{{ tall - 33 }}", "{{ wide - 30 }}", 11], size: 8, bold: true, tracking: 0.08, color: gold, align: center, fine-print: true}
