# The answer in a speech bubble, above the words that the describer may not say.
size: "{{ games.describe_it.sizes[fit] }}"
least-size: 16
let:
  # Words grow with their card, by up to a third.
  growth: "{{ min(height / 187.5, 4 / 3) }}"
layers:
  - padding: [8, 8, 26]
    align: center
    valign: middle
    balance: true
    column:
      - height: 35%
        layers:
          - shape: path
            path: M0 10 q0 -10 10 -10 H{{ width - 10 }} q10 0 10 10 V{{ height }} H28 l-14 9 l2 -9 H0 Z
            fill: pink-tint
            stroke: pink
            stroke-width: 1
          - padding: [4, 6, 3]
            column:
              - {include: parts/answer, let: {answer: "{{ card.answer }}", largest: 21}}
      - if: card.avoid
        height: 1fr
        padding: [7, 6, 6]
        size: 11
        column:
          - {text: ":stop: {{ labels.avoid }}", height: 1.5em, markdown: true, font: display, color: pink}
          - height: 1fr
            line-height: 1.15
            stack:
              # Reading the cell that the words came from lets an error name its line.
              - for: word in (card.entry.avoid or card.entry.clue and card.avoid)
                # A definition's first word has a capital, so the others get one too.
                text: "{{ word | capitalize if not card.entry.avoid and word == word | lower else word }}"
                bold: true
                size: "{{ 13.5 * growth }}"
                min-size: 9
                gap: 2
      - if: not card.avoid
        height: 1fr
        padding: 10
        column:
          - {text: "{{ labels.avoid_nothing }}", font: display, size: "{{ 13.5 * growth }}", color: pink}
  - {include: parts/frame, let: {tag: ""}}
