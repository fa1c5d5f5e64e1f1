# One row of a child's sheet, with `values` written in its boxes as far as step number `now`.
size: ["{{ room }}", 196]
let:
  boxes: "{{ turn_steps | at('boxes') }}"
  # A box for words is twice as wide.
  cell: "{{ (width - 4 - 20 * turn_steps | length + 8) / (boxes | length + boxes | selectattr('words') | list | length) }}"
layers:
  - for: step in turn_steps
    let:
      current: "{{ loop.index == now }}"
      done: "{{ loop.index <= now }}"
      earlier: "{{ turn_steps[:loop.index0] | at('boxes') }}"
      wide: "{{ cell * (step.boxes | length + step.boxes | selectattr('words') | list | length) + 12 }}"
      dark: "step-{{ loop.index0 % 4 }}"
    at: ["{{ 2 + cell * (earlier | length + earlier | selectattr('words') | list | length) + 20 * loop.index0 }}", 3]
    layers:
      - {shape: rect, box: [0, 0, "{{ wide }}", 190], fill: "{{ dark }}-tint", stroke: "{{ dark }}", stroke-width: "{{ 5 if current else 1 }}", radius: 8}
      - {art: "icons/{{ step.picture }}", box: [0, 6, "{{ wide }}", 46]}
      - {text: "{{ step.name }}", box: [3, 51, "{{ wide - 6 }}", 28], font: display, size: 24, min-size: 16, line-height: 1, color: "{{ dark }}", align: center, valign: middle}
      - for: box in step.boxes
        let: {inner: "{{ cell * (2 if box.words else 1) - 4 }}"}
        at: ["{{ 8 + cell * (loop.index0 + step.boxes[:loop.index0] | selectattr('words') | list | length) }}", 78]
        layers:
          - {text: "{{ box.name }}", box: [0, 0, "{{ inner }}", 42], size: 20, min-size: 16, line-height: 1, bold: true, balance: true, align: center, valign: bottom}
          - {shape: rect, box: [0, 45, "{{ inner }}", 59], fill: white, stroke: ink, stroke-width: 1.2, radius: 4}
          - if: done
            text: "{{ values[earlier | length + loop.index0] }}"
            box: [3, 46, "{{ inner - 6 }}", 57]
            font: Nunito ExtraBold
            size: "{{ 21 if box.words else 42 if current else 32 }}"
            min-size: 12
            line-height: 1.05
            color: "{{ 'ink' if current else 'muted' }}"
            align: center
            valign: middle
            fine-print: true
