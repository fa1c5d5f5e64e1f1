size: ["{{ room }}", "{{ room_height }}"]
layers:
  - if: page.count > 1
    padding: 20
    valign: bottom
    column:
      - {text: "{{ page.number }}", height: 12, size: 9, color: muted, align: center, valign: top, fine-print: true}
