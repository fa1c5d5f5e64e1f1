# Behind a child's sheet: a flowered corner on the front, and the footer.
size: ["{{ room }}", "{{ room_height }}"]
layers:
  - {if: page.number == 1 and not large_print, art: ornaments/corner, box: ["{{ width - 86 }}", 24, 62, 62], mirror: true}
  - include: footer
