# The tables' colours on the map, large enough to read across a room.
size: ["{{ room }}", 290]
let:
  count: "{{ deal.groups | length }}"
  across: "{{ 1 if count <= 5 else 2 }}"
  wide: "{{ width / across }}"
  pitch: "{{ min(72, height / (count / across) | ceil) }}"
  side: "{{ pitch * 0.8 }}"
layers:
  - for: barony in deal.groups
    let: {group: "{{ barony.number }}", outline: "M1 1H{{ side }}V{{ side }}H1Z", swatch: true, sparing: false, hairline: 1}
    step: ["{{ wide }}", "{{ pitch }}"]
    columns: "{{ across }}"
    layers:
      - {include: map/barony, box: [0, 0, "{{ side + 1 }}", "{{ side + 1 }}"]}
      - {include: map/badge, let: {seat: false}, box: ["{{ side * 0.12 }}", "{{ side * 0.12 }}", "{{ side * 0.8 }}", "{{ side * 0.8 }}"]}
      - box: ["{{ side + 12 }}", 0, "{{ wide - side - 16 }}", "{{ side + 2 }}"]
        valign: middle
        line-height: 1.05
        stack:
          - {text: "Table {{ table_letters[loop.index0 % 26] }}", font: display, size: "{{ side * 0.52 }}", min-size: 6, color: oxblood, fine-print: true}
          - {text: "The {{ barony.leader.role.name | lower }} lives in {{ barony.leader.region.name }}", if: across == 1, size: "{{ side * 0.44 }}", min-size: 12, fine-print: true}
          - {text: "{{ barony.leader.region.name }}", if: across > 1, size: "{{ side * 0.44 }}", min-size: 6, fine-print: true}
