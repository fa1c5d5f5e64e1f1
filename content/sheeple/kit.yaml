format: 1
title: SHEEPLE
subtitle: The Best Game in the Ewe-niverse
theme: sheeple

settings:
  categories:
    label: Categories
    help: Lamb-friendly prints only the categories with a blue dot, three to a card.
    choices: [all, lamb-friendly]
    default: all
  board:
    label: Board
    help: The short board suits children and a lesson. Auto gives it to a class.
    choices: [auto, full, short]
    default: auto

data:
  rules: rules.yaml
  labels: labels.yaml

let:
  short_board: "{{ settings.board == 'short' or (settings.board == 'auto' and students > 0) }}"
  tables: >-
    {{ max(1, (students / rules.players.table) | round, (students / rules.players.most) | ceil) }}

class:
  min: 6
  max: 100
  split:
    groups: tables

parts:
  start-here:
    kind: document
    body: start-here.md
    style: start-here
    pages: 1
    reads-plan: true

  categories:
    kind: deck
    title: Category cards
    data: categories.yaml
    front: category-card
    back: category-back
    stock: card
    pack:
      into: categories
      size: 3
      keep: settings.categories == 'all' or item.dot == 'blue'
    expect:
      count: 108
      unique: categories.text
      fields:
        categories:
          type: list
          count: 3
          fields:
            text: {type: text, aliases: [category, categories, word, words]}
            dot: {choices: [blue, red], default: blue}
            example: {type: text, optional: true}
      rules:
        - each: "'blue' in card.categories | map(attribute='dot')"
          when: not custom
          message: this card has no blue dot
          hint: Give it one category that a child can play, with "dot:" set to blue.

  puns:
    kind: deck
    title: Pun cards
    data: puns.yaml
    front: pun-card
    back: pun-back
    stock: card
    expect:
      count: 42
      unique: text
      fields:
        text: text
        move: {type: integer, min: -4, max: 5}
        root: {type: text, optional: true}
        picture: {type: text, optional: true}
      rules:
        - each: card.move != 0
          message: a move of 0 does nothing
          hint: Move forward, such as 2, or back, such as -2.

  board:
    kind: track
    data: "{{ 'short-board.yaml' if short_board else 'board.yaml' }}"
    layout: board
    copies: tables
    stock: card
    expect:
      # A player who never scores more than this must still be able to finish.
      stride: 4

  characters:
    kind: deck
    data: characters.yaml
    front: character
    copies: tables
    stock: card
    note: Cut the solid lines, fold the dashed ones, and slot the flaps together underneath.
    expect:
      count: 10
      unique: [name, picture]
      fields:
        name: text
        picture: text
        colour: text

  rulebook:
    kind: document
    body: rulebook.md
    style: rulebook
    two-sided: true
    booklet: true

  answer-sheets:
    kind: document
    body: answer-sheet.md
    style: answer-sheet
    pages: 2
    two-sided: true
    copies: students or rules.players.table

  scoring-cards:
    kind: document
    when: students
    body: scoring-card.md
    style: scoring-card
    for: table in deal.groups
    pages: 1

  lesson-plan:
    kind: document
    audience: teacher
    when: students
    body: lesson-plan.md
    style: lesson-plan
    pages: 1
