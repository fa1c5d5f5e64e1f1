# The top of the sheet `id`: its `heading`, the pupil's `name` or a line for it, and what it `says`. A test has a `total`.
size: ["{{ room }}", auto]
let:
  colour: "{{ sheets[id].colour }}"
layers:
  - padding: 1
    size: 11
    column:
      - fill: white
        stroke: "{{ colour }}"
        stroke-width: 1.6
        radius: 10
        padding: [4, 10, 5, 8]
        gap: 2
        column:
          - gap: 8
            stack-below: 36em
            row:
              - width: 1fr
                gap: 7
                valign: middle
                row:
                  - {art: "games/{{ id }}", width: 36, height: 36}
                  - width: 1fr
                    line-height: 1.05
                    stack:
                      - {text: "{{ heading }}", font: display, size: 21, color: "{{ colour }}"}
                      - {text: "{{ topic }}", size: 9.5, bold: true, fine-print: true}
              - width: "{{ '60%' if total else '52%' }}"
                min-height: 2.6em
                padding: [0, 0, 5]
                gap: 4
                valign: bottom
                bold: true
                row:
                  - {text: "{{ labels.name }}"}
                  - width: 1fr
                    column:
                      - {text: "{{ name }}", font: heavy, size: "{{ 13 if name is shorter(25) else 10 }}", min-size: 6, align: center, fine-print: "{{ name is not shorter(36) }}"}
                      - &line {shape: line, height: 0, stroke: ink, stroke-width: 0.7}
                  - {if: total, text: "{{ labels.score }}"}
                  - {<<: *line, if: total, width: 2.6em}
                  - {if: total, text: "/\u00a0{{ total }}"}
          - {text: "{{ says }}{{ ' ' ~ labels.opposites.says if are_opposites and id not in ['gap-fill', 'word-search'] else '' }}"}
