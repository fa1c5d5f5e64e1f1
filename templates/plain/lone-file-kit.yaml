# The kit that prints a lone data file.
format: 2
title: Cards
let:
  # The first that holds every text becomes `card_size`.
  card_sizes: [poker, tarot, jumbo, 5 x 7in, 7 x 9.5in]
parts:
  cards:
    kind: deck
    front: plain-card
    back: "{{ 'plain-card-back' if part.columns.back }}"
    expect:
      rules:
        - check: backs != 'none' or not (parts.cards.columns.is_question and parts.cards.columns.back)
          severity: warning
          message: the questions are printed without their backs, which hold the answers
          hint: If your printer prints on one side only, choose backs that fold.
