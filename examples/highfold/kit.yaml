# woolpress build examples/highfold
# woolpress build examples/highfold --set language=de
format: 2
title: Highfold
subtitle: "{{ 'Ein Sommer im Hochtal' if settings.language == 'de' else 'One summer in a high valley' }}"
language: "{{ settings.language }}"
date: 2026-12
theme: frames
sheet-words: sheet-words.yaml

settings:
  # With "columns", name_de stands in for name in every data file.
  language: {choices: [en, de], default: en, columns: true, label: Language, help: "En is English, and De is German."}

data:
  game: game.yaml
  labels: labels.yaml
  examples: examples.yaml
  lands: tiles.csv
  families: families.csv
  goods: {file: goods.csv, expect: {unique: good}}

derive:
  # Goods, flags and the sun are one size, so they share a sheet.
  tokens:
    for: item in goods + families + [{'crest':'sun', 'copies':1}]
    columns:
      symbol: "{{ item.good | default('') or item.crest }}"
      face: "{{ 'good' if item.good is defined else 'flag' }}"
      copies: "{{ item.copies | default(game.flags) }}"

parts:
  rules:
    kind: document
    title: "{{ 'Spielregeln' if settings.language == 'de' else 'Rules' }}"
    body: "rules-{{ settings.language }}.md"
    size: 5.25x7.75in # Two fit side by side on A4 and on Letter.
    pages: 12
    two-sided: true
    booklet: true

  cards:
    kind: deck
    title: "{{ 'Karten' if settings.language == 'de' else 'Cards' }}"
    data: cards.csv
    front: "{{ card.frame }}"
    back: back
    gap: 3mm
    tabletop: card
    report: {plot: [[cost, points]], count: [[type, cost]]}
    expect:
      count: 48
      unique: [name, art]
      fields:
        name: text
        type: text
        frame: {choices: [full-art, window, poster]}
        art: text
        cost: {type: integer, min: 1}
        needs: text
        points: {type: integer, min: 1}
        text: text
        flavor: text
      rules:
        - each: card.needs | entries | length < card.cost
          message: this card leaves no good to the player's choice
          hint: The Mason takes one off the cost, so show fewer goods than the card costs.
        - each: not card.needs | entries | reject('in', lands | at('good')) | list
          message: this card needs a good that no land gives
        - each: card.cost <= game.barn
          message: this card costs more than a barn holds
          severity: warning

  tiles:
    kind: deck
    title: "{{ 'Landplättchen' if settings.language == 'de' else 'Land tiles' }}"
    data: tiles.csv
    front: tile
    back: tile-back
    tabletop: tile
    expect: {unique: [land, good]}

  tokens:
    kind: deck
    title: "{{ 'Waren und Fahnen' if settings.language == 'de' else 'Goods and flags' }}"
    records: tokens
    front: "{{ card.face }}"
    gap: 2mm
    tabletop: token

  bell:
    kind: deck
    title: "{{ 'Glocke' if settings.language == 'de' else 'Bell' }}"
    records: "[labels.bell]"
    front: bell
    tabletop: token

  board:
    kind: board
    title: "{{ 'Spielplan' if settings.language == 'de' else 'Board' }}"
    layout: board

  mats:
    kind: deck
    title: "{{ 'Hoftafeln' if settings.language == 'de' else 'Farm mats' }}"
    data: families.csv
    front: mat
    gap: 3mm
    tabletop: tile
    expect:
      unique: [crest, home]
      rules:
        - each: card.home in lands | at('land')
          message: no tile shows this family's home land

  box:
    kind: box
    title: "{{ 'Kartenschachtel' if settings.language == 'de' else 'Card box' }}"
    deck: cards
    thickness: 0.32mm
    front: box-front
    back: box-back
    side: box-side
    top: box-top
    color: rust
    optional: true

# These keep the game playable as its numbers change.
rules:
  - check: parts.tiles.count >= game.players.most * game.rounds + game.open_tiles - 1
    message: the last player has too few tiles to choose from
  - check: 3 * game.rings * (game.rings + 1) >= game.players.most * game.rounds
    message: the valley is full before the last round ends
  - check: 3 * game.rings * (game.rings - 1) >= game.players.least * game.rounds
    message: the inner valley is too small for the smallest game
  - check: parts.mats.count >= game.players.most
    message: there are more players than families
  - check: (goods | lookup('coin', 'good')).copies >= game.coins * game.players.most + game.bell_coins
    message: there are too few coins to start the game
