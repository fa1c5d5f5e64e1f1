# The words and the steps of the rulebook's back, which scales them to its page.
size: [400, 560]
layers:
  - {text: "{{ heading }}", box: [50, 8, 300, 48], font: title, size: 36, min-size: 20, color: oxblood, align: center, valign: middle}
  - {art: ornaments/divider, box: [90, 58, 220, 13]}
  - box: [0, 84, 400, 440]
    gap: 8
    size: 15
    valign: middle
    fine-print: "{{ is_small }}"
    column:
      - for: step, reminder in steps
        let: {tone: "step-{{ loop.index0 % 4 }}"}
        height: 1fr
        stroke: "{{ tone }}"
        stroke-width: 1.1
        radius: 6
        padding: [7, 10, 9]
        gap: 10
        row:
          - {art: "icons/{{ step.picture }}", width: 64}
          - width: 1fr
            gap: 4
            column:
              - height: 1fr
                line-height: 1.1
                stack:
                  - {text: "{{ loop.index }}. {{ step.name }}", font: display, size: 20, color: "{{ tone }}"}
                  - {text: "{{ reminder }}"}
              - height: 26
                gap: 6
                row:
                  - for: box in step.boxes
                    width: "{{ 144 if loop.length == 1 else '1fr' }}"
                    layers:
                      - {shape: rect, radius: 3, fill: "{{ tone }}-tint", stroke: ink, stroke-width: 0.7}
                      - {text: "{{ box.name }}", bold: true, align: center}
      - {text: "{{ note }}", min-height: 36, italic: true, align: center, balance: true}
  - {text: "{{ credit }}", box: [50, 536, 300, 16], size: 10, color: muted, align: center, fine-print: true}
