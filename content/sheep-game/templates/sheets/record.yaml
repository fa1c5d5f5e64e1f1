# A row of boxes for each turn of `plans`, under the steps' pictures. It takes the page's height, less `spare`.
# Reads labels, prompts, goods and easy too. On small paper it is drawn 540 wide, and shrunk.
# A turn's boxes are bare shapes in one grid, because nesting is slow.
size: ["{{ drawn_width }}", "{{ page_height - spare }}"]
let:
  drawn_width: "{{ max(room, 540) }}"
  page_height: "{{ room_height * drawn_width / room }}"
  boxes: "{{ turn_steps | at('boxes') }}"
  sums: "{{ boxes | rejectattr('words') | rejectattr('start') | list }}"
  totals: "{{ boxes | selectattr('start') | list }}"
  opens: "{{ lessons.plans | first in plans }}"
  closes: "{{ lessons.plans | last in plans }}"
layers:
  - size: 10.5
    line-height: 1
    padding: 0.7
    gap: 3
    column:
      - <<: &columns {columns: [3.2em, 4.5em, 4.5em, 4em, 4em, 4em, 1fr, 4em, 4em, 4em], gap: 2.5}
        align: center
        valign: middle
        grid:
          - row: []
          - for: step in turn_steps
            let: {tone: "step-{{ loop.index0 % 4 }}"}
            span: "{{ step.boxes | length }}"
            fill: "{{ tone }}-tint"
            stroke: "{{ tone }}"
            stroke-width: 1.1
            radius: 5
            padding: [3, 0, 2]
            gap: 1
            column:
              - {art: "icons/{{ step.picture }}", height: 28}
              - {text: "{{ step.name }}", font: display, size: 12.5, color: "{{ tone }}"}
              - {shape: line, height: 0, stroke: "{{ tone }}", stroke-width: 0.5}
              - gap: 2.5
                row:
                  - for: box in step.boxes
                    width: "{{ '4em' if box.start else '1fr' }}"
                    padding: [1, 2, 0]
                    column:
                      - {art: "icons/{{ box.icon }}", height: 15}
                      - {text: "{{ box.name }}", height: 2.1em, bold: true, balance: true}

      # What the family starts with.
      - <<: *columns
        if: opens
        rows: [2.4em]
        valign: middle
        grid:
          - span: 7
            gap: 5
            padding: [1, 2]
            row:
              - for: name, count in labels.owns
                gap: 4
                row:
                  - text: "{{ name }}"
                  - width: 3.4em
                    height: 21
                    layers:
                      - {shape: rect, radius: 3, stroke: muted, stroke-width: 0.6}
                      - {padding: [0, 4], row: [{text: "{{ count }}", bold: true}]}
              - {text: "{{ labels.start }} →", width: 1fr, font: display, size: 12, color: oxblood, align: right}
          - for: box in totals
            layers:
              - {shape: rect, fill: white, stroke: ink, stroke-width: 0.8, radius: 3}
              - {text: "{{ goods[box.start] if goods }}", font: display, size: 19, align: center, valign: middle}

      - for: lesson, plan in zip(range(1, 100), lessons.plans)
        if: plan in plans
        let: {counts_wealth: "{{ 'wealth' in plan.closing | at('slides') }}"}
        height: "{{ plan.turns | length }}fr"
        gap: 2.5
        column:
          - <<: *columns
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
                  - {text: "{{ turn }}", font: display, size: 18, line-height: 0.9, color: oxblood}
                  - text: "{{ (events.turns | lookup(turn, 'turn')).year }}"
              - {if: easy, for: box in boxes, include: sheets/record-box}
              - {if: not easy, for: box in sums, shape: rect, stroke: ink, stroke-width: 0.6, radius: 3}
              - if: not easy
                stroke: ink
                stroke-width: 0.6
                radius: 3
                padding: 3
                column: [{text: "{{ labels.chose }}", italic: true, color: muted}]
              - {if: not easy, for: box in totals, shape: rect, stroke: ink, stroke-width: 1.3, radius: 3}
          - height: 1.7em
            valign: bottom
            gap: 4
            padding: [0, 0, 2]
            row:
              - {text: "{{ labels.after }} {{ lesson }}", width: 7.6em, font: display, size: 11.5, color: oxblood}
              - text: "{{ labels.rank }}"
              - &blank {shape: line, height: 0, stroke: muted, stroke-width: 0.5}
              - text: "{{ labels.lord }}"
              - *blank
              - {if: counts_wealth, text: "{{ labels.wealth }}"}
              - {<<: *blank, if: counts_wealth, width: 4em}

      - if: closes
        height: 1.9em
        valign: bottom
        gap: 4
        row: [{text: ":land: {{ labels.shires }}", markdown: true, bold: true}, *blank]
