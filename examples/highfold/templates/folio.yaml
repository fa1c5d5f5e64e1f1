# Behind each page of the rulebook: its number at the outer edge, and its chapter.
size: ["{{ room }}", "{{ room_height }}"]
let:
  right: "{{ page.side == 'right' }}"
layers:
  - at: ["{{ width - 32 if right else 32 }}", "{{ height - 24 }}"]
    layers:
      - {shape: hex-flat, box: [-10, -8.5, 20, 17.3], fill: pine}
      - {text: "{{ page.number }}", box: [-9, -9, 18, 18.5], size: 8.5, bold: true, color: cream, align: center, valign: middle, fine-print: true}
      - text: "{{ page.chapter | upper }}"
        box: ["{{ -216 if right else 16 }}", -9, 200, 18.5]
        size: 7
        bold: true
        tracking: 0.12
        color: muted
        align: "{{ 'right' if right else 'left' }}"
        valign: middle
        fine-print: true
