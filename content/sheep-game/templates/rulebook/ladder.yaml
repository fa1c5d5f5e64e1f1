# The ranks as a staircase. `rungs` holds each rank's arms and name, lowest first.
size: [510, 150]
layers:
  - padding: [0, 0, 1]
    row:
      - for: arms, name in rungs
        # Each stair is 8 higher than the last.
        let: {stair: "{{ 29 + 8 * loop.index0 }}"}
        width: 1fr
        gap: 1
        valign: bottom
        column:
          - {art: "arms/{{ arms }}", height: 46}
          - height: "{{ stair }}"
            fill: parchment
            stroke: gold
            stroke-width: 0.8
            padding: [3, 1, 1]
            valign: top
            column:
              - {text: "{{ name }}", size: 9.5, line-height: 1.1, bold: true, align: center}
