# One row of a child's sheet, with `values` written in its boxes as far as step number `now`.
size: ["{{ room }}", 196]
layers:
  - padding: 3
    gap: 8
    line-height: 1
    align: center
    # Each step has a share for each of its boxes. A box for words takes two.
    columns: [1.15fr, 1.15fr, 3.1fr, 5.1fr]
    rows: [1fr]
    grid:
      - for: step in turn_steps
        let:
          current: "{{ loop.index == now }}"
          done: "{{ loop.index <= now }}"
          dark: "step-{{ loop.index0 % 4 }}"
        fill: "{{ dark }}-tint"
        stroke: "{{ dark }}"
        stroke-width: "{{ 5 if current else 1 }}"
        radius: 8
        padding: [6, 6, 8]
        column:
          - {art: "icons/{{ step.picture }}", height: 46}
          - {text: "{{ step.name }}", font: display, size: 24, min-size: 16, color: "{{ dark }}"}
          - height: 1fr
            gap: 4
            row:
              - for: box in step.boxes
                width: "{{ 2 if box.words else 1 }}fr"
                gap: 3
                column:
                  - {text: "{{ box.name }}", height: 1fr, size: 20, min-size: 16, bold: true, balance: true, valign: bottom}
                  - height: 59
                    layers:
                      - {shape: rect, fill: white, stroke: ink, stroke-width: 1.2, radius: 4}
                      - if: done
                        text: "{{ values[(turn_steps | at('boxes')).index(box)] }}"
                        font: Nunito ExtraBold
                        size: "{{ 21 if box.words else 42 if current else 32 }}"
                        min-size: 12
                        color: "{{ 'ink' if current else 'muted' }}"
                        valign: middle
                        fine-print: true
