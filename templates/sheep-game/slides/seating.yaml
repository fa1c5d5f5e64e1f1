# Who sits where. Each of the `panels` is a table's `group`, its `letter`, and the `others` who sit with its leader.
size: ["{{ room }}", 428]
let:
  wide: "{{ (width - 2 - 10 * (across - 1)) / across }}"
  pitch: "{{ min(48, 312 / (panels | map(attribute='others') | map('length') | max or 1)) }}"
  type: "{{ min(pitch * 0.72, wide / 13) }}"
  left: "{{ (across - panels | length) * (wide + 10) / 2 + 1 }}"
layers:
  - for: panel in panels
    let: {leader: "{{ panel.group.leader }}"}
    at: ["{{ left }}", 1]
    step: ["{{ wide + 10 }}", 0]
    layers:
      - {shape: rect, box: [0, 0, "{{ wide }}", 426], fill: parchment, stroke: gold, stroke-width: 1.5, radius: 8}
      - {shape: rect, box: [0, 0, "{{ wide }}", 42], fill: oxblood, stroke: oxblood, stroke-width: 1.5, radius: 8}
      - {text: "Table {{ panel.letter }}", box: [0, 0, "{{ wide }}", 42], font: display, size: 32, color: white, align: center, valign: middle}
      - {art: "{{ leader.role.arms }}", box: [9, 49, 42, 50]}
      - box: [58, 45, "{{ wide - 64 }}", 58]
        valign: middle
        line-height: 1.05
        stack:
          - {text: "{{ leader.name or 'Player ' ~ leader.number }}", font: display, size: "{{ max(24, type) }}", min-size: 7, fine-print: true}
          - {text: "{{ leader.role.name }} of {{ leader.region.name }}", size: 19, min-size: 12, color: oxblood, fine-print: true}
      - for: student in panel.others
        let: {rank: "{{ '' if student.role.id == 'farmer' else student.role.name ~ ', ' }}"}
        at: [9, 107]
        step: [0, "{{ pitch }}"]
        layers:
          - {shape: line, box: [0, 0, "{{ wide - 18 }}", 0], stroke: line, stroke-width: 0.7}
          - text: "{{ student.name or 'Player ' ~ student.number }}"
            box: [0, 1, "{{ wide * 0.55 - 6 }}", "{{ pitch - 2 }}"]
            font: display
            size: "{{ type }}"
            min-size: 7
            line-height: 1
            valign: middle
            fine-print: true
          - text: "{{ rank }}{{ student.region.name }}"
            box: ["{{ wide * 0.55 - 4 }}", 1, "{{ wide * 0.45 - 14 }}", "{{ pitch - 2 }}"]
            size: "{{ min(type * 0.8, 22) }}"
            min-size: 9
            line-height: 1
            color: oxblood
            align: right
            valign: middle
            fine-print: true
