format: 2
title: SHEEPLE
subtitle: The Best Game in the Ewe-niverse

settings:
  categories:
    label: Categories
    help: Lamb-friendly prints only the categories with a blue dot, three to a card.
    choices: [all, lamb-friendly]
    default: all
  category-sheets:
    type: boolean
    label: A sheet of categories for each table
    help: For a class. Each table gets one uncut sheet in place of the category cards.
    default: false
  board:
    label: Board
    help: The short board suits children and a lesson. Auto gives it to a class.
    choices: [auto, full, short]
    default: auto

data:
  rules:
    file: rules.yaml
    expect:
      fields:
        players: &numbers {each: {type: integer, min: 1}}
        ages: *numbers
        minutes: {each: number}
        points:
          type: list
          count: 3
          fields:
            id: {choices: [alone, pair, crowd]}
            players: {type: integer, min: 1}
            points: {type: integer, min: 0}
            name: text
        pun_bonus: {type: integer, min: 0}
        lambs: any
        flocks: *numbers
        answer_sheet: *numbers
        lesson: any
        example: any
  labels:
    file: labels.yaml
    expect:
      fields:
        forward: text
        back: text
        category: {each: text}
        pun: {each: text}
        standee: {each: text}
        board: {each: text}
  box-words: box.yaml

let:
  most_in_a_box: 160
  short_board: "{{ settings.board == 'short' or (settings.board == 'auto' and students > 0) }}"
  on_sheets: "{{ settings.category_sheets and students > 0 }}"
  tables: >-
    {{ max(1, (students / rules.players.table) | round, (students / rules.players.most) | ceil) }}

class:
  min: 6
  max: 100
  split:
    groups: tables
  list: {group: Table}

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
    # The game's own decks are dealt among the tables. A teacher's list goes whole to each.
    copies: (deal.groups | length or tables) if parts.categories.replaced else 1
    optional: on_sheets
    shared: true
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
            text: {type: text, aliases: [category, categories, word, words, topic, topics]}
            dot: {choices: [blue, red], default: blue}
            example: {type: text, optional: true}
      rules:
        - each: "'blue' in card.categories | map(attribute='dot')"
          when: not custom
          message: this card has no blue dot
          hint: Give it one category that a child can play, with "dot:" set to blue.
        - each: rules.example.category not in card.categories | at('text')
          when: not custom
          severity: warning
          message: the rulebook prints answers to one of these categories
          hint: Change the category, or the example in rules.yaml.

  category-sheets:
    kind: document
    when: on_sheets
    why-not: "{{ 'they are for a class, so give its names or its size' if settings.category_sheets }}"
    body: category-sheet.md
    style: category-sheet
    for: table in deal.groups
    shared: true

  puns:
    kind: deck
    title: Pun cards
    data: puns.yaml
    front: pun-card
    back: pun-back
    copies: (deal.groups | length or tables) if parts.puns.replaced else 1
    shared: true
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
        - each: not card.root or parts.puns.records | selectattr('root', 'eq', card.root) | list | length <= 4
          message: this pun's root is on more than four cards
          hint: Pun on another sheep word, so that the joke stays fresh.

  board:
    kind: track
    data: "{{ 'short-board.yaml' if short_board else 'board.yaml' }}"
    # The two-sheet board has room for no more than this.
    layout: "{{ 'small-board' if short_board and parts.board.length <= 32 and parts.board.victory <= 20 else 'board' }}"
    # Two sheets need no page that shows how to join them.
    guide: not short_board or large_print or paper.width < 590
    copies: (deal.groups | length or tables)
    shared: true
    stock: card
    expect:
      # A player who never scores more than this must still be able to finish.
      stride: 4
    simulation:
      players: 7
      minutes-a-round: 4.9
      # A round's score, and how often it came up.
      moves: {1: 6, 2: 63, 3: 181, 4: 361, 5: 538, 6: 605, 7: 592, 8: 489, 9: 363, 10: 176, 11: 82, 12: 35, 13: 8}
      note: The scores come from a model of seven players who each write eight answers. Nobody has timed real play.

  characters:
    kind: deck
    data: characters.yaml
    front: character
    copies: (deal.groups | length or tables)
    shared: true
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
    shared: true

  answer-sheets:
    kind: document
    body: answer-sheet.md
    style: answer-sheet
    pages: 2
    two-sided: true
    copies: students or rules.players.most
    optional: students > 0
    shared: true

  tuck-box:
    kind: box
    deck: [categories, puns]
    # A class deals its cards among the tables. A box for large cards, or on small paper, would not fit the sheet.
    when: not (students or large_print) and min(paper.width, paper.height) >= 590 and max(paper.width, paper.height) >= 790
    # A long list is shared among several boxes, each as deep as its share.
    copies: ((parts.categories.count + parts.puns.count) / most_in_a_box) | ceil
    thickness: "{{ (0.3 / ((parts.categories.count + parts.puns.count) / most_in_a_box) | ceil) | fixed(4) }}mm"
    front: box/front
    back: box/back
    side: box/side
    top: box/top
    # Pale, so that the folds show.
    color: grass
    stock: card
    optional: true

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
    shared: true
