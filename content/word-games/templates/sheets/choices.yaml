# A test's `question`: its number, clue and picture of this `side`, and up to four choices. They stand four in a line, two by two, or one below another.
size: ["{{ room }}", auto]
let:
  longest: "{{ min(question.choices | map('length') | max, max(longest_written, longest_wrong)) }}"
  # A picture, a short sum or a statement shares the line with its choices.
  is_pair: "{{ question.choices | length == 2 and question.choices | select('shorter', 8) | list | length == 2 }}"
  is_brief: "{{ is_pair or clued_by == 'pictures' and longest_written <= 14 or clued_by == 'sums' and longest_prompt <= 30 and longest_written <= 12 }}"
layers:
  - size: 11
    line-height: 1.15
    column:
      - min-height: 30
        padding: [3, 3, 3, 0]
        gap: 6
        # Above its choices, the question keeps its number beside it.
        valign: "{{ 'middle' if is_brief and enlarged == 1 or has_fractions or question.pair.picture else 'top' }}"
        row:
          - {text: "{{ question.number }}{{ after_number }}", width: "1.85em", align: right}
          - {if: has_sums, row: [], width: 0.6em}
          - {if: question.pair.picture, include: parts/picture, width: "{{ enlarged * side + 3 }}", height: "{{ enlarged * side }}", let: {picture: "{{ question.pair.picture }}"}}
          - width: 1fr
            gap: 3
            stack-below: "{{ '32em' if is_brief else '100em' }}"
            row:
              - {text: "{{ question.pair.clue }}", width: 1fr}
              - width: "{{ '0.42fr' if is_pair else '2.6fr' }}"
                gap: 3
                stack-below: "{{ '24em' if longest <= 7 or is_brief and has_sums else '40em' if longest <= 14 else '100em' }}"
                row:
                  - for: half in zip(labels.letters, question.choices) | batch(2)
                    width: 1fr
                    gap: 3
                    stack-below: "{{ 0 if longest <= 14 else '40em' if longest <= 90 and longest_word <= 25 else '100em' }}"
                    row:
                      - for: letter, choice in half
                        width: 1fr
                        gap: 6
                        row:
                          - {text: "{{ letter }}.", width: 1.05em, color: green, bold: true}
                          - {text: "{{ choice }}", width: 1fr, bold: true}
      - {shape: line, height: 0, stroke: line, stroke-width: 0.5}
