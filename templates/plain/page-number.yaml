size: ["{{ room }}", "{{ room_height }}"]
layers:
  - if: page.count > 1
    text: "{{ page.number }}"
    box: [0, "{{ height - 32 }}", "{{ width }}", 12]
    size: 9
    color: muted
    align: center
    fine-print: true
