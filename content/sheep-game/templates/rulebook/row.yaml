# One turn of a child's sheet, filled in. `written` holds what goes in each box of turn_steps, in order.
# On a narrow page the last step goes below the others. A box that the rules leave blank stays empty.
size: ["{{ max(room, 290) }}", "{{ 204 if room < 450 else 132 }}"]
let:
  folded: "{{ width < 450 }}"
  type: 10.5
  tall: "{{ 100 if folded else height }}"
  band: "{{ tall * (0.33 if folded else 0.41) }}"
  head: "{{ tall * (0.6 if folded else 0.64) }}"
  boxes: "{{ turn_steps | at('boxes') }}"
  before_last: "{{ boxes | length - turn_steps[-1].boxes | length }}"
  cell: "{{ (width - 9) / before_last if folded else 48 }}"
layers:
  - for: step in turn_steps
    let:
      position: "{{ loop.index0 }}"
      earlier: "{{ turn_steps[:position] | map(attribute='boxes') | map('length') | sum }}"
      below: "{{ folded and loop.last }}"
      left: "{{ 0.5 if below else 0.5 + cell * earlier + 4 * position }}"
      span: "{{ width - 0.5 - left if loop.last else cell * step.boxes | length }}"
      each: "{{ cell * 0.8 if loop.last else cell }}"
      extra: "{{ span - each * step.boxes | length }}"
      dark: "step-{{ position % 4 }}"
    at: ["{{ left }}", "{{ tall + 4 if below else 0 }}"]
    layers:
      - {shape: rect, box: [0, 0.6, "{{ span }}", "{{ head - 0.6 }}"], radius: 5, fill: "{{ dark }}-tint", stroke: "{{ dark }}", stroke-width: 1.1}
      - {art: "icons/{{ step.picture }}", box: [0, 3, "{{ span }}", "{{ band - type - 8 }}"]}
      - {text: "{{ step.name }}", box: [0, "{{ band - type - 5 }}", "{{ span }}", "{{ type + 4 }}"], font: display, size: "{{ type + 1.5 }}", line-height: 1, color: "{{ dark }}", align: center, valign: middle}
      - {shape: line, box: [0, "{{ band }}", "{{ span }}", 0], stroke: "{{ dark }}", stroke-width: 0.5}
      - for: box in step.boxes
        let:
          across: "{{ each + extra if box.words else each }}"
          value: "{{ written[earlier + loop.index0] }}"
        at: ["{{ each * loop.index0 + (0 if loop.first else extra) }}", 0]
        layers:
          - {if: not loop.first, shape: line, box: [0, "{{ band }}", 0, "{{ head - band }}"], stroke: "{{ dark }}", stroke-width: 0.5}
          - {text: "{{ box.name }}", box: ["{{ across / 2 - 20 }}", "{{ band }}", 40, "{{ head - band }}"], size: "{{ type }}", bold: true, line-height: 1, balance: true, align: center, valign: middle}
          - {shape: rect, box: [0, "{{ head + 3 }}", "{{ across }}", "{{ tall - head - 4 }}"], fill: white, stroke: ink, stroke-width: "{{ 1.3 if box.start else 0.6 }}"}
          - if: value is not blank
            text: "{{ value }}"
            box: [3, "{{ head + 3 }}", "{{ across - 6 }}", "{{ tall - head - 4 }}"]
            font: Nunito
            size: "{{ type + 0.5 if box.words else type + 8 }}"
            color: azure
            line-height: 1.1
            balance: true
            align: center
            valign: middle
