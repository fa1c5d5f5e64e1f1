# Behind each page of a role sheet: a flowered corner, and the footer.
size: ["{{ room }}", "{{ room_height }}"]
layers:
  - {if: not large_print, art: ornaments/corner, box: ["{{ width - 90 }}", 24, 64, 64], mirror: true}
  - include: footer
