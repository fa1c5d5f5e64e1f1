# A box for each question. The sheet is only as large as the quiz needs.
size: ["{{ 264 if across == 6 else 528 }}", auto]
least-size: 16
let:
  across: "{{ 8 if large_print else 12 if quiz_key | length > 60 else 6 }}"
layers:
  - padding: 8
    size: 10
    column:
      - stroke: green
        stroke-width: 2
        radius: 10
        padding: [4, 7.5, 9]
        gap: 0.6em
        column:
          - height: 3em
            gap: 0.4em
            valign: bottom
            font: display
            color: green
            row:
              - {art: games/quiz}
              - {text: "{{ labels.name }}"}
              - &line {shape: line, height: 0, stroke: muted, stroke-width: 0.6}
              - {text: "{{ labels.score }}"}
              - {<<: *line, width: 3em}
          - columns: "{{ across }}"
            rows: [2.2em]
            gap: 0.3em
            grid:
              - for: question in card.questions
                stroke: green
                stroke-width: 0.8
                radius: 4
                row:
                  - width: "{{ '42%' if quiz_key | length < 100 else '53%' if quiz_key | length < 1000 else '68%' }}"
                    layers:
                      - {shape: path, path: "M{{ width }} 0 H4 q-4 0 -4 4 V{{ height - 4 }} q0 4 4 4 H{{ width }} Z", fill: green-tint}
                      - {text: "{{ question }}", min-size: 9, bold: true, align: center, valign: middle}
              # Blanks keep the last sheet of a long quiz as tall as the first.
              - {for: "blank in answer_sheets[0].questions[card.questions | length:]", row: []}
