# Who sits where. Each of the `panels` is a table's `group`, and the `others` who sit with its leader.
# A student with no name goes by the shire, as on the sheets. Names shrink to fit, so they count as fine print.
size: ["{{ room }}", 428]
let:
  # The longest table sets the height of every line, and the type follows that.
  lines: "{{ panels | map(attribute='others') | map('length') | max or 1 }}"
  line_height: "{{ min(56, 312 / lines) }}"
  largest_name: "{{ 22 if panels | length > 2 else 34 }}"
  name_size: "{{ min(line_height * 0.72, largest_name) }}"
  shire_size: "{{ min(name_size * 0.8, 22) }}"
  leader_size: "{{ max(name_size, 24) }}"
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
            fill: oxblood
            radius: 8
            valign: middle
            column:
              - {text: "Table {{ table_letter[panel.group.number] }}", font: display, size: 32, color: white, align: center}
          - padding: [0, 9, 4]
            rule: line
            stroke-width: 0.7
            valign: middle
            column:
              - height: 65
                padding: [3, 0]
                gap: 7
                row:
                  - {art: "{{ leader.role.arms }}", width: 42}
                  - width: 1fr
                    column:
                      - {text: "{{ leader.name or leader.region.name }}", font: display, size: "{{ leader_size }}", min-size: 6}
                      - {text: "{{ leader.role.name ~ ' of ' ~ leader.region.name if leader.name else leader.role.name }}", size: 19, min-size: 12, color: oxblood}
              - for: student in panel.others
                let: {rank: "{{ '' if student.role.id == 'farmer' else student.role.name ~ ', ' }}"}
                height: "{{ line_height }}"
                gap: 6
                row:
                  # In a box of its own, a long name shrinks alone.
                  - text: "{{ student.name or student.region.name }}"
                    box: [0, 0, "{{ width }}", "{{ height }}"]
                    font: display
                    size: "{{ name_size }}"
                    min-size: 6
                  - text: "{{ rank ~ student.region.name if student.name else student.role.name }}"
                    size: "{{ shire_size }}"
                    min-size: 7
                    color: oxblood
                    align: right
