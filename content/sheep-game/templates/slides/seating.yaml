# Who sits where. Each of the `panels` is a table's `group`, and the `others` who sit with its leader.
# A student with no name goes by the shire, as on the sheets. Names shrink to fit, so they count as fine print.
size: ["{{ room }}", 428]
let:
  across: "{{ max(panels | length, 2) }}"
  wide: "{{ (width - 2 - 10 * (across - 1)) / across }}"
  rows: "{{ panels | map(attribute='others') | map('length') | max or 1 }}"
  pitch: "{{ min(56, 312 / rows) }}"
  type: "{{ min(pitch * 0.72, wide / 13) }}"
  left: "{{ (across - panels | length) * (wide + 10) / 2 + 1 }}"
layers:
  - for: panel in panels
    let: {leader: "{{ panel.group.leader }}"}
    at: ["{{ left }}", 1]
    step: ["{{ wide + 10 }}", 0]
    layers:
      - {shape: rect, box: [0, 0, "{{ wide }}", "{{ 114 + rows * pitch }}"], fill: parchment, stroke: gold, stroke-width: 1.5, radius: 8}
      - {shape: rect, box: [0, 0, "{{ wide }}", 42], fill: oxblood, stroke: oxblood, stroke-width: 1.5, radius: 8}
      - {text: "Table {{ table_letters[(panel.group.number - 1) % 26] }}", box: [0, 0, "{{ wide }}", 42], font: display, size: 32, color: white, align: center, valign: middle}
      - {art: "{{ leader.role.arms }}", box: [9, 49, 42, 50]}
      - box: [58, 45, "{{ wide - 64 }}", 58]
        valign: middle
        line-height: 1.05
        stack:
          - {text: "{{ leader.name or leader.region.name }}", font: display, size: "{{ max(24, type) }}", min-size: 6, fine-print: true}
          - {text: "{{ leader.role.name ~ ' of ' ~ leader.region.name if leader.name else leader.role.name }}", size: 19, min-size: 12, color: oxblood, fine-print: true}
      - for: student in panel.others
        let: {rank: "{{ '' if student.role.id == 'farmer' else student.role.name ~ ', ' }}"}
        at: [9, 107]
        step: [0, "{{ pitch }}"]
        layers:
          - {shape: line, box: [0, 0, "{{ wide - 18 }}", 0], stroke: line, stroke-width: 0.7}
          - text: "{{ student.name or student.region.name }}"
            box: [0, 1, "{{ wide * 0.55 - 6 }}", "{{ pitch - 2 }}"]
            font: display
            size: "{{ type }}"
            min-size: 6
            line-height: 1
            valign: middle
            fine-print: true
          - text: "{{ rank ~ student.region.name if student.name else student.role.name }}"
            box: ["{{ wide * 0.55 - 4 }}", 1, "{{ wide * 0.45 - 14 }}", "{{ pitch - 2 }}"]
            size: "{{ min(type * 0.8, 22) }}"
            min-size: 7
            line-height: 1
            color: oxblood
            align: right
            valign: middle
            fine-print: true
