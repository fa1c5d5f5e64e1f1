# Who sits where. Each of the `panels` is a table's `group`, and the `others` who sit with its leader.
# A student with no name goes by the shire, as on the sheets. Names shrink to fit, so they count as fine print.
size: ["{{ room }}", 428]
let:
  rows: "{{ panels | map(attribute='others') | map('length') | max or 1 }}"
  pitch: "{{ min(56, 312 / rows) }}"
  type: "{{ min(pitch * 0.72, 22 if panels | length > 2 else 34) }}"
layers:
  - height: auto
    padding: 1
    gap: 10
    align: center
    line-height: 1
    fine-print: true
    row:
      - for: panel in panels
        let: {leader: "{{ panel.group.leader }}"}
        width: "{{ '1fr' if panels | length > 1 else '50%' }}"
        fill: parchment
        stroke: gold
        stroke-width: 1.5
        radius: 8
        align: left
        column:
          - height: 42
            layers:
              - {shape: rect, fill: oxblood, stroke: oxblood, stroke-width: 1.5, radius: 8}
              - {text: "Table {{ table_letters[(panel.group.number - 1) % 26] }}", font: display, size: 32, color: white, align: center, valign: middle}
          - height: 65
            padding: [3, 9]
            gap: 7
            valign: middle
            row:
              - {art: "{{ leader.role.arms }}", width: 42}
              - width: 1fr
                column:
                  - {text: "{{ leader.name or leader.region.name }}", font: display, size: "{{ max(24, type) }}", min-size: 6}
                  - {text: "{{ leader.role.name ~ ' of ' ~ leader.region.name if leader.name else leader.role.name }}", size: 19, min-size: 12, color: oxblood}
          - for: student in panel.others
            let: {rank: "{{ '' if student.role.id == 'farmer' else student.role.name ~ ', ' }}"}
            height: "{{ pitch }}"
            padding: [0, 9]
            column:
              - {shape: line, height: 0, stroke: line, stroke-width: 0.7}
              - height: 1fr
                gap: 6
                valign: middle
                row:
                  # In a box of its own, a long name shrinks alone.
                  - text: "{{ student.name or student.region.name }}"
                    box: [0, 0, "{{ width }}", "{{ height }}"]
                    font: display
                    size: "{{ type }}"
                    min-size: 6
                  - text: "{{ rank ~ student.region.name if student.name else student.role.name }}"
                    size: "{{ min(type * 0.8, 22) }}"
                    min-size: 7
                    color: oxblood
                    align: right
          - {height: 4, row: []}
