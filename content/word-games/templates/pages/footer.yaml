size: ["{{ room }}", "{{ room_height }}"]
layers:
  - if: page.count > 1
    text: "{{ part.title }} · page {{ page.number }} of {{ page.count }}"
    box: [0, "{{ height - 36 }}", "{{ width }}", 12]
    size: 8
    color: muted
    align: center
    fine-print: true
