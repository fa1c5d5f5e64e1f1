# The foot of a page: the document's name, and the page number of a long one.
size: ["{{ room }}", "{{ room_height }}"]
let:
  line: ["{{ page.margin.left }}", "{{ height - 31 }}", "{{ width - page.margin.left - page.margin.right }}", 12]
layers:
  - text: "{{ kit.title }} · {{ part.title }}"
    box: "{{ line }}"
    size: 8.5
    italic: true
    color: muted
    fine-print: true
  - if: page.count > 2
    text: "{{ page.number }}"
    box: ["{{ width / 2 - 20 }}", "{{ height - 38 }}", 40, 20]
    font: display
    size: "{{ 16 if large_print else 11 }}"
    color: oxblood
    align: center
    valign: middle
