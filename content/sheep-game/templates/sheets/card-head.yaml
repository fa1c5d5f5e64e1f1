# The frame, arms and name of a rank card, with a line for the lord's name if the rank has one.
size: ["{{ room }}", "{{ room_height }}"]
layers:
  - padding: 7
    column:
      - height: 29
        fill: parchment
        padding: [1.5, 5, 1.5, 4]
        gap: 4
        size: 10.5
        line-height: 1
        color: muted
        valign: middle
        row:
          - {art: "{{ card.arms }}", width: 26}
          # In a box of its own, a long name shrinks alone.
          - {text: "{{ card.name }}", box: [0, 0, "{{ width }}", "{{ height }}"], font: title, size: 21, min-size: 15, color: oxblood}
          - {if: card.stock, text: Put your gold under Deals too., width: 80, min-size: 9, italic: true, align: right}
          - if: card.serves
            width: 126
            padding: [0, 0, 2]
            valign: bottom
            column:
              - text: "{{ card.serves }}:"
              - {shape: line, height: 0, stroke: muted, stroke-width: 0.5}
      - {shape: line, height: 0, stroke: gold, stroke-width: 0.8}
  - {padding: 7, row: [{shape: rect, radius: 3, stroke: oxblood, stroke-width: 1}]}
