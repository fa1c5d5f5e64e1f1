# Behind a child's sheet: a flowered corner on the front, below any class’s name, and the footer.
size: ["{{ room }}", "{{ room_height }}"]
layers:
  - {if: page.number == 1 and not large_print, art: ornaments/corner, box: ["{{ width - 86 }}", 32, 62, 62], mirror: true}
  - include: footer
