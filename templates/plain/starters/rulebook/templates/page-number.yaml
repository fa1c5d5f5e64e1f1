# Behind each page of text. "page.side" puts the number at the outer edge.
size: ["{{ room }}", "{{ room_height }}"]
layers:
  - padding: [14, 22]
    align: "{{ page.side }}"
    valign: bottom
    row:
      - width: 20
        height: 22
        layers:
          - {shape: path, path: M10 0 L20 11 L10 22 L0 11 Z, fill: accent}
          - {text: "{{ page.number }}", size: 8.5, bold: true, color: white, align: center, valign: middle, fine-print: true}
