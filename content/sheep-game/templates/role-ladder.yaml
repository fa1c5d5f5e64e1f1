# The ranks from lowest to highest, with this sheet's role framed in its place.
size: ["{{ room }}", 62]
let:
  rungs: "{{ roles | rejectattr('spare_only') | rejectattr('ranks_with') | reverse | list }}"
  wide: "{{ width / rungs | length }}"
layers:
  - {shape: line, box: ["{{ wide / 2 }}", 20, "{{ width - wide }}", 0], stroke: gold, stroke-width: 1}
  - for: rung in rungs
    let:
      own: "{{ rung.id == (role.ranks_with or role.id) }}"
      shown: "{{ role if own else rung }}"
    step: ["{{ wide }}", 0]
    layers:
      - {if: own, shape: rect, box: [0.6, 0.6, "{{ wide - 1.2 }}", 60.8], fill: parchment, stroke: oxblood, stroke-width: 1.2, radius: 5}
      - {art: "{{ shown.arms }}", box: [0, 4, "{{ wide }}", 34]}
      - text: "{{ shown.name }}"
        box: [3, 39, "{{ wide - 6 }}", 21]
        size: 9.5
        min-size: 6
        line-height: 1
        bold: "{{ own }}"
        balance: true
        align: center
        valign: middle
