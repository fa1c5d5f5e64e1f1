size: "{{ games.bingo.sizes[bingo_fit] }}"
least-size: 16
let:
  name: "{{ deal.students[card.card - 1].name if students else '' }}"
  # The heading's share of the card. The longest answers need some of it.
  head: "{{ 10.5 if longest_answer > 200 and not picture_bingo else 13.5 }}"
  # The heading's words grow with the card.
  type: "{{ min(height / 22, 19) }}"
  # One size that suits the longest word keeps the squares alike.
  letter_width: "{{ (width / side - 11) / max(longest_word, 1) }}"
  largest: "{{ max(12, min(1.9 * letter_width, 0.4 * height / side)) }}"
  # A phrase fills its square, so it is kept clear of the rules.
  inset: "{{ 5 if longest_word + 8 < longest_answer <= 90 and side == 3 else 0 }}"
layers:
  - padding: 8
    column:
      - height: "{{ head }}%"
        layers:
          - {shape: path, path: "M0 10 q0 -10 10 -10 H{{ width - 10 }} q10 0 10 10 V{{ height }} H0 Z", fill: red-tint}
          - {shape: path, path: "M0 {{ height }} H{{ width }}", stroke: red, stroke-width: 1.6}
          - padding: [2, 7, 3]
            gap: 7
            line-height: 1
            valign: middle
            row:
              - padding: [2, 0, 1]
                gap: 2
                row:
                  - for: letter, colour in zip('BINGO', ['red', 'amber', 'green', 'blue', 'purple'])
                    include: parts/ball
              - width: 1fr
                gap: 1
                column:
                  - {text: "{{ topic if topic is shorter(71) else '' }}", height: 32%, size: "{{ type * 0.65 }}", min-size: 6, bold: true, fine-print: true}
                  - height: 1fr
                    gap: 4
                    size: "{{ type }}"
                    row:
                      - width: 1fr
                        fill: white
                        stroke: red
                        stroke-width: 0.7
                        radius: 5
                        padding: [0, 5]
                        font: heavy
                        min-size: 6
                        fine-print: true
                        row:
                          - {text: "{{ name }}"}
                          - {if: not name, text: "{{ labels.name }}", size: "{{ type * 0.65 }}", color: muted}
                      - {text: "{{ labels.card }} {{ card.card }}", width: 4.2em, font: display, color: red, align: right}
  # The squares are a layer apart, so that a long name does not shrink them.
  - padding: 8
    valign: bottom
    column:
      - height: "{{ 100 - head }}%"
        columns: "{{ side }}"
        rows: [1fr]
        gap: [6, 4]
        padding: [2, 3]
        rule: red
        stroke-width: 0.9
        grid:
          - for: call in card.squares
            layers:
              # Among pictures, a star could be one of them.
              - {if: not call, padding: 3, column: [{art: "{{ 'games/bingo' if picture_bingo else 'icons/star' }}"}]}
              # With a box of its own, a long term shrinks alone.
              - {if: call and picture_bingo, include: parts/picture, let: {picture: "{{ calls[call - 1].entry.picture if call else '' }}"}}
              - if: call and not picture_bingo
                text: "{{ calls[call - 1].entry.answer }}"
                box: ["{{ inset }}", "{{ inset / 2 }}", "{{ width - 2 * inset }}", "{{ height - inset }}"]
                bold: "{{ longest_answer <= 90 }}"
                size: "{{ largest }}"
                min-size: 9
                line-height: "{{ 1.02 if longest_answer > 200 else 1.08 }}"
                align: center
                valign: middle
                balance: true
  - {padding: 8, column: [{shape: rect, radius: 10, stroke: red, stroke-width: 2}]}
