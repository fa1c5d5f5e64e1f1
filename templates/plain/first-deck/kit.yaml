format: 2
title: $title
parts:
  cards:
    kind: deck
    data: $sheet
    sheet: $tab
    front: card
    back: back
