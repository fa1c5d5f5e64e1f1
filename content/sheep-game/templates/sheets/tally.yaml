# The banker's grid: a row for each of `families`, and two boxes for each of `turns`. The `last` of a side has the total.
# It leaves `spare` of the page's height to the words. Reads labels and the table's leader too.
size: ["{{ max(room, 520) }}", "{{ min(room_height - spare, 46 * (families | length + 2)) }}"]
layers:
  - size: 11
    line-height: 1
    padding: 0.8
    valign: middle
    column:
      - gap: 4
        row:
          - {width: 1fr, padding: 4, valign: bottom, column: [{text: "{{ labels.family }}", bold: true, color: oxblood}]}
          - <<: &each-turn {for: event in turns, width: 8.2em}
            align: center
            column:
              - {text: "{{ labels.turn }} {{ event.turn }} · {{ event.year }}", height: 23, font: display, size: 13, color: oxblood}
              - height: 23
                row:
                  - for: label, icon, tint in [[labels.tax, 'grain', 'step-1-tint'], [labels.gold, 'gold', 'step-3-tint']]
                    width: 1fr
                    layers:
                      - {shape: rect, fill: "{{ tint }}", stroke: ink, stroke-width: 0.6}
                      - {text: ":{{ icon }}: {{ label }}", markdown: true, bold: true}

      - for: family in families
        height: 1fr
        gap: 4
        row:
          - width: 1fr
            layers:
              - {shape: rect, stroke: muted, stroke-width: 0.6}
              - if: family
                padding: [1, 4]
                # With no name, there is room to write one.
                valign: "{{ 'middle' if family.name else 'bottom' }}"
                min-size: 6
                column:
                  - {text: "{{ family.name }}", bold: true, fine-print: "{{ family.name is not shorter(22) }}"}
                  - {text: "{{ family.region.name }}", size: 10.5, color: muted}
          - <<: *each-turn
            row:
              # The baron pays no crop tax.
              - {shape: rect, stroke: ink, stroke-width: 0.6, hatch: "{{ 'rising' if family and family.number == leader.number else 'none' }}", hatch-color: line}
              - {shape: rect, stroke: ink, stroke-width: 0.6}

      - if: last
        height: 1fr
        gap: 4
        row:
          - {width: 1fr, padding: 4, column: [{text: "{{ labels.total }}", bold: true, color: oxblood}]}
          - <<: *each-turn
            row:
              - {shape: rect, stroke: ink, stroke-width: 1.6}
              - row: []
                width: 1fr
