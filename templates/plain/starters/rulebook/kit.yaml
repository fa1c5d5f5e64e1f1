# A small game with a finished rulebook. The words are in rules.md, and their look is in templates/theme.yaml.
# "woolpress build . --booklet" prints the book ready to fold.
format: 2
title: Kite Day
subtitle: How high do you dare?
language: en # It chooses the hyphens and the quotation marks.

# The rules and the cover quote these numbers, so change them here alone.
data:
  game: game.yaml

parts:
  rules:
    kind: document
    body: rules.md
    size: 5.25x7.75in # The book's own page. Two of these fit on A4 and on Letter.
    two-sided: true
    booklet: true

  cards:
    kind: deck
    data: cards.csv
    front: card # templates/card.yaml
    back: back
    expect:
      unique: name
      fields:
        name: text
        art: text
        color: text
        pull: {type: integer, min: 0}
        stars: {type: integer, min: 0}
        text: text
