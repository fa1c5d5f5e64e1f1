# One `step` of rulebook/row, in its `tone`: a panel that names its boxes, over the boxes themselves.
size: ["{{ room }}", "{{ room_height }}"]
layers:
  - gap: 3
    align: center
    valign: middle
    line-height: 1
    balance: true
    column:
      - height: 1fr
        fill: "{{ tone }}-tint"
        stroke: "{{ tone }}"
        stroke-width: 1.1
        radius: 5
        padding: [2.5, 0, 0]
        column:
          - {art: "icons/{{ step.picture }}"}
          - {text: "{{ step.name }}", height: 15.5, font: display, size: 11.5, min-size: 10, color: "{{ tone }}"}
          - {shape: line, height: 0, stroke: "{{ tone }}", stroke-width: 0.5}
          - height: "{{ 27 if is_narrow else 30 }}"
            rule: "{{ tone }}"
            stroke-width: 0.5
            row:
              - for: box in step.boxes
                width: "{{ '2.5fr' if box.words else '1fr' }}"
                column: [{text: "{{ box.name }}", width: 40, size: 10.5, min-size: 9, bold: true}]
      - height: "{{ 36 if is_narrow else 44 }}"
        row:
          - for: box in step.boxes
            let: {value: "{{ written[boxes.index(box)] }}"}
            width: "{{ '2.5fr' if box.words else '1fr' }}"
            layers:
              - {shape: rect, fill: white, stroke: ink, stroke-width: "{{ 1.3 if box.start else 0.6 }}"}
              # A box that the rules leave blank stays empty.
              - if: value is not blank
                padding: [0, 3]
                column: [{text: "{{ value }}", font: Nunito, size: "{{ 11 if box.words else 18.5 }}", line-height: 1.1, color: azure}]
