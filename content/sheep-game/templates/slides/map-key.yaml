# The tables' colours on the map, large enough to read across a room.
size: ["{{ room }}", 290]
let:
  across: "{{ 1 if deal.groups | length <= 5 else 2 }}"
  down: "{{ (deal.groups | length / across) | ceil }}"
  # The side of a swatch. The gaps and the type keep in proportion to it.
  side: "{{ min(58, 232 / down) }}"
  row_gap: "{{ side / 4 }}"
  table_size: "{{ side * 0.52 }}"
  seat_size: "{{ side * 0.44 }}"
  square: "M0 0H{{ side }}V{{ side }}H0Z"
layers:
  - columns: "{{ across }}"
    rows: ["{{ side }}"]
    gap: [4, "{{ row_gap }}"]
    padding: 1
    grid:
      - for: barony in deal.groups
        let: {group: "{{ barony.number }}", outline: "{{ square }}", swatch: true, seat: false, sparing: false, hairline: 1}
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
              - {text: "Table {{ table_letter[group] }}", font: display, size: "{{ table_size }}", color: oxblood}
              - text: "{{ 'The ' ~ barony.leader.role.name | lower ~ ' lives in ' if across == 1 }}{{ barony.leader.region.name }}"
                size: "{{ seat_size }}"
