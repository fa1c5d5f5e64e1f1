# Behind a child's sheet: a flowered corner on the front, below any class’s name, and the footer.
size: ["{{ room }}", "{{ room_height }}"]
layers:
  - if: page.number == 1
    padding: [32, 24]
    align: right
    row: [{art: ornaments/corner, width: 62, height: 62, mirror: true}]
  # Where a student has several sheets, each says whose it is, to the right of the page number.
  - if: page.count > 2 and page.number > 1 and entry is defined and entry.group is defined
    padding: [18, "{{ page.margin.right }}"]
    align: right
    valign: bottom
    row:
      - text: "{{ entry.name or entry.region.name }}"
        width: 45%
        height: 20
        size: 16
        min-size: 6
        line-height: 1
        bold: true
        valign: middle
        fine-print: true
  - include: footer
