# Behind each page of text. "page.side" puts the number at the outer edge.
size: ["{{ room }}", "{{ room_height }}"]
layers:
  - at: ["{{ width - 32 if page.side == 'right' else 32 }}", "{{ height - 25 }}"]
    layers:
      - {shape: path, path: M0 -11 L10 0 L0 11 L-10 0 Z, fill: accent}
      - {text: "{{ page.number }}", box: [-8, -8, 16, 16], size: 8.5, bold: true, color: white, align: center, valign: middle, fine-print: true}
