# A row of boxes for each turn of one lesson. The first lesson has the steps' pictures above it.
# Reads plan, steps, labels, goods and easy, and "spare": the page's height that the rows cannot have.
size:
  - "{{ max(room, 540) }}"
  - >-
    {{ ((355 if easy else 365) if plan == lessons.plans[0] else 425) if large_print else 24 + (134 if plan == lessons.plans[0] else 0)
       + (room_height * max(540 / room, 1) - spare - 134 - 24 * lessons.plans | length) * plan.turns | length / events.turns | length }}
let:
  type: "{{ 16 if large_print else 10.5 }}"
  gap: 4
  side: "{{ 52 if large_print else 36 }}"
  boxes: "{{ steps | at('boxes') }}"
  # A step with one box is wider, to hold the step's name.
  narrow: "{{ 62 if large_print else 45 }}"
  lone: "{{ 68 if large_print else 52 }}"
  lone_steps: "{{ steps | map(attribute='boxes') | map('length') | select('eq', 1) | list | length }}"
  wide: "{{ width - 1 - side - gap * steps | length - lone * lone_steps - narrow * (boxes | length - lone_steps - 1) }}"
  picture: "{{ 50 if large_print else 56 }}"
  opens: "{{ plan == lessons.plans[0] }}"
  head: "{{ 104 if large_print else 98 if opens else 0 }}"
  top: "{{ head + (type * 2 + 14 if opens else 4 if head else 0) + 1 }}"
  strip: "{{ type + 12.5 }}"
  pitch: "{{ (height - top - strip) / plan.turns | length }}"
  tall: "{{ pitch - 3 }}"
layers:
  - for: step in steps
    let:
      position: "{{ loop.index0 }}"
      earlier: "{{ steps[:position] | map(attribute='boxes') | map('length') | list }}"
      left: "{{ side + gap * (position + 1) + narrow * earlier | sum + (lone - narrow) * earlier | select('eq', 1) | list | length }}"
      cell: "{{ lone if step.boxes | length == 1 else narrow }}"
      extra: "{{ wide - cell if step.boxes | selectattr('words') | list else 0 }}"
      span: "{{ cell * step.boxes | length + extra }}"
      dark: "step-{{ position % 4 }}"
    at: ["{{ left }}", 0]
    layers:
      - if: head
        layers:
          - {shape: rect, box: [0, 0.6, "{{ span }}", "{{ head - 0.6 }}"], radius: 5, fill: "step-{{ position % 4 }}-tint", stroke: "{{ dark }}", stroke-width: 1.1}
          - {art: "icons/{{ step.picture }}", box: [0, 4, "{{ span }}", "{{ picture - (24 if large_print else 22) }}"]}
          - {text: "{{ step.name }}", box: [1, "{{ picture - 19 }}", "{{ span - 2 }}", 18], font: display, size: "{{ 16 if large_print else 13.5 }}", line-height: 1, color: "{{ dark }}", align: center, valign: middle}
          - {shape: line, box: [0, "{{ picture }}", "{{ span }}", 0], stroke: "{{ dark }}", stroke-width: 0.5}
      - for: box in step.boxes
        let:
          across: "{{ cell + extra if box.words else cell }}"
          divided: "{{ not loop.first }}"
        at: ["{{ cell * loop.index0 + (extra if step.boxes[:loop.index0] | selectattr('words') | list else 0) }}", 0]
        layers:
          - if: head
            layers:
              - {if: divided, shape: line, box: [0, "{{ picture }}", 0, "{{ head - picture }}"], stroke: "{{ dark }}", stroke-width: 0.5}
              - {if: not large_print, art: "icons/{{ box.icon }}", box: [0, "{{ picture + 2 }}", "{{ across }}", 15]}
              - text: "{{ box.name }}"
                box: ["{{ 1 if large_print else across / 2 - 19 }}", "{{ picture + (1 if large_print else 17) }}", "{{ across - 2 if large_print else 38 }}", "{{ 52 if large_print else 24 }}"]
                size: "{{ type }}"
                bold: true
                line-height: 1
                balance: true
                align: center
                valign: middle
          - if: opens and box.start
            layers:
              - {shape: rect, box: [0, "{{ head + 3 }}", "{{ across }}", "{{ top - head - 6 }}"], fill: white, stroke: ink, stroke-width: 0.8}
              - {text: "{{ goods[box.start] if goods else '' }}", box: [0, "{{ head + 3 }}", "{{ across }}", "{{ top - head - 6 }}"], font: display, size: 19, line-height: 1, align: center, valign: middle}
          - for: turn in plan.turns
            at: [0, "{{ top + pitch * loop.index0 }}"]
            layers:
              - {shape: rect, box: [0, 0, "{{ across }}", "{{ tall }}"], fill: white, stroke: ink, stroke-width: "{{ 1.3 if box.start else 0.6 }}"}
              - if: box.words and not easy
                for: rule in [1, 2]
                shape: line
                box: [4, "{{ tall * rule / 3 }}", "{{ across - 8 }}", 0]
                stroke: line
                stroke-width: 0.5
              - if: box.words
                for: tick in labels.ticks
                step: [0, "{{ type + 2.5 }}"]
                layers:
                  - {shape: rect, box: [4, 3.5, "{{ type - 2 }}", "{{ type - 2 }}"], radius: 1.5, stroke: ink, stroke-width: 0.7}
                  - {text: "{{ tick.split(':')[0] if large_print else tick }}", box: ["{{ type + 5 }}", 1.5, "{{ across - type - 6 }}", "{{ type + 2 }}"], size: "{{ type }}", min-size: "{{ type - 1 }}", line-height: 1, valign: middle}
              - if: easy and box.sum
                layers:
                  - {text: "{{ box.sum }}", box: [0, 5, "{{ across }}", "{{ type + 2 }}"], size: "{{ type }}", bold: true, line-height: 1, align: center, valign: middle}
                  - {shape: path, path: "M3 {{ type + 8 }}H{{ across / 2 - 4 }}M{{ across / 2 + 4 }} {{ type + 8 }}H{{ across - 3 }}", stroke: muted, stroke-width: 0.5}
              - {if: easy and not box.words, art: "icons/{{ box.icon }}", box: [2, "{{ tall - 15 }}", 13, 13]}
  - if: opens
    let:
      middle: "{{ (head + top) / 2 }}"
      each: "{{ (width - 3 * narrow - type * 5) / labels.owns | length }}"
    layers:
      - {text: "{{ labels.start }} →", box: ["{{ width - 3 * narrow - type * 5 - 4 }}", "{{ middle - 10 }}", "{{ type * 5 }}", 20], font: display, size: "{{ type + 1.5 }}", line-height: 1, color: oxblood, align: right, valign: middle}
      - for: icon, name in labels.owns
        step: ["{{ each }}", 0]
        layers:
          - {text: "{{ name }}", box: [0, "{{ head + 3 }}", "{{ each - type * 2.6 - 13 }}", "{{ top - head - 6 }}"], size: "{{ type }}", line-height: 1, align: right, valign: middle}
          - {shape: rect, box: ["{{ each - type * 2.6 - 9 }}", "{{ middle - 11 }}", "{{ type * 2.6 + 2 }}", 22], radius: 3, stroke: muted, stroke-width: 0.6}
          - {if: "icon == 'sword' and goods and goods.swords", text: "{{ goods.swords }}", box: ["{{ each - type * 2.6 - 6 }}", "{{ middle - 11 }}", "{{ type * 2.6 }}", 22], size: "{{ type }}", bold: true, line-height: 1, valign: middle}
  - for: turn in plan.turns
    at: [0, "{{ top + pitch * loop.index0 }}"]
    layers:
      - {shape: rect, box: [0.5, 0, "{{ side }}", "{{ tall }}"], radius: 5, fill: parchment, stroke: gold, stroke-width: 0.7}
      - box: [0.5, 0, "{{ side }}", "{{ tall }}"]
        align: center
        valign: middle
        stack:
          - {text: "{{ labels.turn }}", size: "{{ type }}", line-height: 1, color: muted}
          - {text: "{{ turn }}", font: display, size: 20, line-height: 0.95, color: oxblood}
          - {text: "{{ (events.turns | lookup(turn, 'turn')).year }}", size: "{{ type }}", line-height: 1}
  - at: [0, "{{ height - strip - 1 }}"]
    layers:
      - {text: "{{ labels.after }} {{ lessons.plans.index(plan) + 1 }}", box: ["{{ side + gap }}", 0, 140, "{{ strip - 4 }}"], font: display, size: "{{ type + 1 }}", line-height: 1.1, color: oxblood, valign: bottom}
      - for: label, start, end in [[labels.rank, 0.28, 0.66], [labels.wealth, 0.69, 1]]
        layers:
          - {text: "{{ label }}", box: ["{{ width * start }}", 0, 140, "{{ strip - 4 }}"], size: "{{ type }}", line-height: 1.1, valign: bottom}
          - {shape: line, box: ["{{ width * start }}", "{{ strip - 3.5 }}", "{{ width * (end - start) - 1 }}", 0], stroke: muted, stroke-width: 0.5}
