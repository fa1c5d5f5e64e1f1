# A question to `ask`, a panel for each of its `lines`, any `sums`, and a `last` word. It is `tall` high.
# A motion names its `voters`, and its options have letters. `wording` is the column of the lines to print.
size: ["{{ room }}", "{{ tall }}"]
let:
  roomy: "{{ tall > 300 }}"
layers:
  - gap: "{{ 10 if roomy else 6 }}"
    padding: 1.5
    size: "{{ 25 if roomy else 17 }}"
    min-size: 14
    line-height: 1.08
    markdown: true
    align: center
    valign: middle
    column:
      - {text: "{{ ask }}", font: display, size: "{{ 33 if roomy else 24 }}"}
      - height: 1fr
        gap: 14
        row:
          - for: line in lines
            width: 1fr
            fill: parchment
            stroke: "{{ 'oxblood' if voters else 'gold' }}"
            stroke-width: 2
            radius: 8
            padding: [8, 12]
            gap: 6
            column:
              - height: "{{ 82 if roomy else 44 }}"
                gap: 12
                row:
                  - {art: "{{ line.picture }}", width: "{{ 76 if roomy else 44 }}"}
                  - {text: "{{ 'ABC'[loop.index0] ~ '. ' if voters }}{{ line.name }}", font: display, size: "{{ 32 if roomy else 21 }}", line-height: 1, color: oxblood, align: left}
              - {shape: line, height: 0, stroke: gold, stroke-width: 1.2}
              - {text: "{{ line[wording] }}", height: 1fr, size: "{{ (33 if lines | length < 3 else 28) if roomy else 17 }}", balance: true}
      - column: [{text: "{{ voters }}", bold: true, color: oxblood}, {text: "{{ sums }}"}, {text: "{{ last }}", balance: true}]
