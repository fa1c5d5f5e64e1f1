# The foot of a page: the document's name, and the page number of a long one.
size: ["{{ room }}", "{{ room_height }}"]
layers:
  - box: ["{{ page.margin.left }}", "{{ height - 37 }}", "{{ width - page.margin.left - page.margin.right }}", 22]
    valign: middle
    columns: [1fr, auto, 1fr]
    rows: [1fr]
    grid:
      - {text: "{{ kit.title }} · {{ part.title }}", size: 8.5, italic: true, color: muted, fine-print: true}
      - {if: page.count > 2, text: "{{ page.number }}", font: display, size: 11, color: oxblood}
