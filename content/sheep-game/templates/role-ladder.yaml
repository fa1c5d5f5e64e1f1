# The ranks from lowest to highest, with this sheet's role framed in its place.
size: ["{{ room }}", 62]
layers:
  - {padding: [20, 30], column: [{shape: line, height: 0, stroke: gold, stroke-width: 1}]}
  - padding: 0.6
    row:
      - for: rung in roles | rejectattr('spare_only') | rejectattr('ranks_with') | reverse
        let:
          own: "{{ rung.id == (role.ranks_with or role.id) }}"
          shown: "{{ role if own else rung }}"
        width: 1fr
        layers:
          - {if: own, shape: rect, fill: parchment, stroke: oxblood, stroke-width: 1.2, radius: 5}
          - padding: [3.4, 2, 1]
            align: center
            valign: middle
            column:
              - {art: "{{ shown.arms }}", height: 34}
              - {text: "{{ shown.name }}", height: 1fr, size: 9.5, min-size: 6, line-height: 1, bold: "{{ own }}", balance: true}
