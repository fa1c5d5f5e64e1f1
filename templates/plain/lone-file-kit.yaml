# The kit that prints a lone data file.
format: 1
title: Cards
parts:
  cards:
    kind: deck
    front: plain-card
    back: "{{ 'plain-card-back' if part.columns.back }}"
