# A kit says what to print, and what makes it complete.
format: 2
title: My game

parts:
  # Each part becomes one PDF: this is cards.pdf.
  cards:
    kind: deck
    data: cards.yaml # or a .csv or .xlsx
    front: card # templates/card.yaml
    back: back
    # Woolpress refuses to print until all of this holds.
    expect:
      # count: 52
      unique: name
      fields:
        name: text
        text: text
        points: {type: integer, min: 0, max: 9}

  rules:
    kind: document
    body: rules.md
