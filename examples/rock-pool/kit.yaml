# A kit says what to print, and what makes it complete.
format: 2
title: Rock Pool
subtitle: Fill your bucket before the sea comes back

# Each number lives once. The rule sheet and the checks read these.
let: {min_players: 2, max_players: 4, minutes: 15, starting_pearls: 3}

parts:
  # Each part becomes one PDF: this is finds.pdf.
  finds:
    kind: deck
    data: finds.csv
    front: card # templates/card.yaml
    back: back
    expect: # Nothing prints until all of this holds.
      count: 60
      unique: [name, picture]
      fields:
        name: text
        picture: text
        points: {type: integer, min: 1, max: 9}
        text: text

  tides:
    kind: deck
    data: tides.csv
    front: tide
    back: tide-back
    expect: {unique: name}

  # Tokens are a deck too, as is anything that is cut out.
  tokens:
    kind: deck
    data: tokens.csv
    front: token

  rules:
    kind: document
    body: rules.md
    pages: 1 # Warns if the rules outgrow one side.

# Checks across decks: these keep the game playable as the CSV files change.
rules:
  - check: parts.finds.count >= parts.tides.count * (max_players + 1)
    message: the finds run out before the last tide
    hint: Each tide needs a find for every player, and one more.
  - check: parts.tides.count % 12 == 0
    message: two, three or four players would not all start equally often
    hint: Keep the tides to a multiple of 12.
