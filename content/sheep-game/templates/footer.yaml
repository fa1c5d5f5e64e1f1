# The foot of a page: the document's name, the page number of a long one, and the key to a kit's mark, if it has one.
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
  - if: house and mark | default('')
    text: "{{ mark }} marks a house rule"
    box: "{{ line }}"
    size: 8.5
    italic: true
    color: muted
    align: right
    fine-print: true
