# The banker's grid: a row for each of `families` and of `totals`, and a column for each of `heads`, which have two lines.
# The family numbered `untaxed` is hatched, and `unsummed` columns have no total. It leaves `spare` of the page's height to the words.
size: ["{{ max(room, 520) }}", "{{ min(roomy_height, height_left) }}"]
let:
  lines: "{{ ([heads] + families + totals) | length }}"
  roomy_height: "{{ lines * 46 }}"
  height_left: "{{ room_height - spare }}"
layers:
  - size: 11
    line-height: 1
    padding: 0.8
    valign: middle
    column:
      - height: 3em
        row:
          - {width: 30%, padding: 4, valign: bottom, column: [{text: "{{ corner }}", bold: true, color: oxblood}]}
          - for: upper, lower in heads
            width: 1fr
            fill: parchment
            stroke: ink
            stroke-width: 0.6
            align: center
            column:
              - {text: "{{ upper }}", color: muted}
              - {text: "{{ lower }}", font: display, size: 13, color: oxblood}

      - for: family in families
        height: 1fr
        row:
          - width: 30%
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
          - {for: head in heads, shape: rect, stroke: ink, stroke-width: 0.6, hatch: "{{ 'rising' if family and family.number == untaxed else 'none' }}", hatch-color: line}

      - for: total in totals
        height: 1fr
        row:
          - {width: 30%, padding: 4, column: [{text: "{{ total }}", bold: true, color: oxblood}]}
          - for: upper, lower in heads
            shape: rect
            fill: "{{ 'none' if lower in unsummed else 'white' }}"
            stroke: "{{ 'none' if lower in unsummed else 'ink' }}"
            stroke-width: 1.6
