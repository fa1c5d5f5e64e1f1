size: ["{{ room }}", "{{ room_height }}"]
let:
  line: ["{{ page.margin.left }}", "{{ height - 31 }}", "{{ width - page.margin.left - page.margin.right }}", 12]
layers:
  - text: "{{ kit.title }} · {{ part.title }}{{ ' · ' ~ page.number if page.count > 2 }}"
    box: "{{ line }}"
    size: 8.5
    italic: true
    color: muted
    fine-print: true
  - if: house
    text: "{{ mark }} marks a house rule"
    box: "{{ line }}"
    size: 8.5
    italic: true
    color: muted
    align: right
    fine-print: true
