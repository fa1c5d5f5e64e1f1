# A row of boxes for each turn of `plans`, under the steps' pictures. It takes the page's height, less `spare`.
# Reads labels, ticks, goods and easy too. On small paper it is drawn 540 wide, and shrunk.
size: ["{{ max(room, 540) }}", "{{ room_height * max(540 / room, 1) - spare }}"]
layers:
  - size: 10.5
    line-height: 1
    padding: 0.7
    gap: 3
    column:
      # The head. The rows below it share its columns, and the widths of its boxes.
      - <<: &turn-and-steps {columns: [3.4em, 4.8em, 4.8em, 12.6em, 1fr], gap: 4}
        grid:
          - row: []
          - for: step in turn_steps
            let: {dark: "step-{{ loop.index0 % 4 }}"}
            fill: "{{ dark }}-tint"
            stroke: "{{ dark }}"
            stroke-width: 1.1
            radius: 5
            padding: [4, 0, 0]
            align: center
            valign: middle
            column:
              - {art: "icons/{{ step.picture }}", height: 33}
              - {text: "{{ step.name }}", height: 19, font: display, size: 13.5, color: "{{ dark }}"}
              - {shape: line, height: 0, stroke: "{{ dark }}", stroke-width: 0.5}
              - rule: "{{ dark }}"
                stroke-width: 0.5
                row:
                  - <<: &each-box
                      for: box in step.boxes
                      width: "{{ '1fr' if box.words or loop.length == 1 else '4.2em' }}"
                    padding: [2, 3]
                    column:
                      - {art: "icons/{{ box.icon }}", height: 15}
                      - {text: "{{ box.name }}", height: 2.2em, bold: true, balance: true}

      # What the family starts with.
      - if: lessons.plans[0] in plans
        height: 2.7em
        align: right
        valign: middle
        row:
          - width: 1fr
            padding: [0, 4]
            align: justify
            row:
              - for: name, count in labels.owns
                gap: 4
                row:
                  - text: "{{ name }}"
                  - width: 2.4em
                    height: 22
                    layers:
                      - {shape: rect, radius: 3, stroke: muted, stroke-width: 0.6}
                      - {padding: [0, 3], align: left, valign: middle, row: [{text: "{{ count }}", bold: true}]}
              - {text: "{{ labels.start }} →", font: display, size: 12, color: oxblood}
          - for: box in turn_steps | at('boxes') | selectattr('start')
            width: 4.2em
            layers:
              - {shape: rect, fill: white, stroke: ink, stroke-width: 0.8}
              - {text: "{{ goods[box.start] if goods }}", font: display, size: 19, align: center}

      # A lesson's last line is a third as tall as a turn.
      - for: plan in plans
        height: "{{ plan.turns | length + 0.33 }}fr"
        gap: 3
        column:
          - <<: *turn-and-steps
            for: turn in plan.turns
            height: 1fr
            rows: [1fr]
            grid:
              - fill: parchment
                stroke: gold
                stroke-width: 0.7
                radius: 5
                align: center
                valign: middle
                column:
                  - {text: "{{ labels.turn }}", color: muted}
                  - {text: "{{ turn }}", font: display, size: 20, line-height: 0.95, color: oxblood}
                  - text: "{{ (events.turns | lookup(turn, 'turn')).year }}"
              - for: step in turn_steps
                row:
                  - {<<: *each-box, include: sheets/record-box}
          - height: 1.75em
            valign: bottom
            gap: 6
            padding: [0, 0, 2, 3.8em]
            row:
              - {text: "{{ labels.after }} {{ lessons.plans.index(plan) + 1 }}", width: 9.5em, font: display, size: 11.5, color: oxblood}
              - for: label in [labels.rank, labels.wealth]
                width: 1fr
                gap: 3
                row:
                  - text: "{{ label }}"
                  - {shape: line, height: 0, stroke: muted, stroke-width: 0.5}
