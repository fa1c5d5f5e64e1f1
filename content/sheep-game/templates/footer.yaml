# The foot of a page: the document's name, and the page number of a long one.
size: ["{{ room }}", "{{ room_height }}"]
layers:
  - padding: [0, "{{ page.margin.right }}", 15, "{{ page.margin.left }}"]
    valign: bottom
    columns: [1fr, auto, 1fr]
    rows: [22]
    grid:
      - {text: "{{ kit.title }} · {{ part.title }}", size: 8.5, italic: true, color: muted, valign: middle, fine-print: true}
      - {if: page.count > 2, text: "{{ page.number }}", font: display, size: 11, color: oxblood, valign: middle}
