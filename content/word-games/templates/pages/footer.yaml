size: ["{{ room }}", "{{ room_height }}"]
layers:
  - if: page.count > 1
    padding: 26
    valign: bottom
    column:
      - {text: "{{ part.title }} · page {{ page.number }} of {{ page.count }}", size: 8, color: muted, align: center, fine-print: true}
