# Behind a child's sheet: a flowered corner on the front, below any class’s name, and the footer.
size: ["{{ room }}", "{{ room_height }}"]
layers:
  - {if: page.number == 1, art: ornaments/corner, box: ["{{ width - 86 }}", 32, 62, 62], mirror: true}
  # Where a student has several sheets, each says whose it is.
  - if: page.count > 2 and page.number > 1 and entry is defined and entry.group is defined
    text: "{{ entry.name or entry.region.name }}"
    box: ["{{ width / 2 + 30 }}", "{{ height - 38 }}", "{{ width / 2 - 30 - page.margin.right }}", 20]
    size: 16
    min-size: 6
    line-height: 1
    bold: true
    align: right
    valign: middle
    fine-print: true
  - include: footer
