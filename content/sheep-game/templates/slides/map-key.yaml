# The tables' colours on the map, large enough to read across a room.
size: ["{{ room }}", 290]
let:
  across: "{{ 1 if deal.groups | length <= 5 else 2 }}"
  side: "{{ min(58, 232 / (deal.groups | length / across) | ceil) }}"
layers:
  - columns: "{{ across }}"
    rows: ["{{ side }}"]
    gap: [4, "{{ side / 4 }}"]
    padding: 1
    grid:
      - for: barony in deal.groups
        let: {group: "{{ barony.number }}", outline: "M0 0H{{ side }}V{{ side }}H0Z", swatch: true, seat: false, sparing: false, hairline: 1}
        gap: 12
        valign: middle
        row:
          - width: "{{ side }}"
            layers:
              - include: map/barony
              - {padding: 5, row: [{include: map/badge}]}
          - width: 1fr
            line-height: 1.02
            min-size: 6
            fine-print: true
            column:
              - {text: "Table {{ table_letters[loop.index0 % 26] }}", font: display, size: "{{ side * 0.52 }}", color: oxblood}
              - text: "{{ 'The ' ~ barony.leader.role.name | lower ~ ' lives in ' if across == 1 }}{{ barony.leader.region.name }}"
                size: "{{ side * 0.44 }}"
