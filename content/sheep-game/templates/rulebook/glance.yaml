# The rulebook's back. `steps` holds each of turn_steps, with a reminder of what to do.
# It is drawn 400 x 560 and scaled to the page.
size: ["{{ room }}", "{{ room_height }}"]
let:
  zoom: "{{ min((width - 95) / 400, (height - 100) / 560) }}"
  # It only repeats a chapter, so a small page need not keep it to large print.
  small: "{{ zoom < 1.1 }}"
layers:
  - include: rulebook/frame
  - scale: "{{ zoom }}"
    at: ["{{ (width - 400 * zoom) / 2 }}", "{{ (height - 560 * zoom) / 2 }}"]
    layers:
      - {text: "{{ heading }}", box: [50, 8, 300, 48], font: title, size: 36, min-size: 20, color: oxblood, align: center, valign: middle}
      - {art: ornaments/divider, box: [90, 58, 220, 13]}
      - for: step, reminder in steps
        let: {dark: "step-{{ loop.index0 % 4 }}"}
        at: [0, 84]
        step: [0, 101]
        layers:
          - {shape: rect, box: [0, 0, 400, 93], radius: 6, stroke: "{{ dark }}", stroke-width: 1.1}
          - {art: "icons/{{ step.picture }}", box: [10, 14, 64, 64]}
          - box: [84, 5, 312, 48]
            valign: middle
            fine-print: "{{ small }}"
            stack:
              - {text: "{{ loop.index }}. {{ step.name }}", size: 20, font: display, color: "{{ dark }}", line-height: 1.1}
              - {text: "{{ reminder }}", size: 15, line-height: 1.1}
          - for: box in step.boxes
            let: {wide: "{{ 150 if loop.length == 1 else 312 / loop.length }}"}
            at: ["{{ 84 + wide * loop.index0 }}", 58]
            layers:
              - {shape: rect, box: [0, 0, "{{ wide - 6 }}", 26], radius: 3, fill: "{{ dark }}-tint", stroke: ink, stroke-width: 0.7}
              - {text: "{{ box.name }}", box: [0, 0, "{{ wide - 6 }}", 26], size: 15, bold: true, align: center, valign: middle, fine-print: "{{ small }}"}
      - {text: "{{ note }}", box: [0, 486, 400, 38], size: 15, italic: true, align: center, valign: middle, balance: true, fine-print: "{{ small }}"}
      - {text: "{{ credit }}", box: [50, 536, 300, 16], size: 10, color: muted, align: center, fine-print: true}
