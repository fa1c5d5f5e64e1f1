# Where the school and the university stand.
size: [1440, 1036]
let:
  deep: "{{ road + 8 }}"
layers:
  - for: end, x, y, tall in [['start', 147, bottom, 167 if rows < 4 else 173], ['finish', 720 + side * 573, summit, 209]]
    include: board/end
    area: "{{ end }}"
    box: ["{{ x - 139 }}", "{{ y - deep / 2 - tall }}", 278, "{{ tall + deep }}"]
