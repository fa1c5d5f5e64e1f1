format: 2
title: $title
parts:
  cards: {kind: deck, data: $sheet, front: card, back: back}
