format: 1
title: The Sheep Game
subtitle: Land, wool and power in Britain
theme: sheep-game

settings:
  rules:
    label: Rules
    help: House fills the gaps of the 1998 rules. Published prints those alone, with blanks to fill.
    choices: [house, published]
    default: house
    variants: true
    marks: {house: "†"}
  map:
    label: Map
    help: Auto is England while it has a shire for every student, and then the whole island.
    choices: [auto, england, britain]
    default: auto
  advanced:
    label: Advanced rules
    help: Adds a manor sheet for each student to the print plan.
    type: boolean
    default: no

data:
  economy:
    file: economy.yaml
    expect:
      dice: [harvest, wool, advanced.field-roll]
  roles:
    file: roles.yaml
    expect:
      unique: [id, name, aliases]
      fields:
        id: text
        name: text
        aliases: {type: list, each: text, optional: true}
        arms: text
        motto: text
        spare-only: {type: boolean, default: false}
        ranks-with: {type: text, optional: true, refers-to: roles | at('id')}
        spacing: {choices: [tight, usual, roomy], default: usual}
        start: &price {type: text, optional: true, refers-to: economy}
        needs: &rows
          type: list
          optional: true
          fields:
            what: text
            detail: {type: text, optional: true}
            amount: *price
            unit: {type: text, default: gold}
            form: {choices: [plain, most, least, rate, dice, cost, upkeep], default: plain}
            or-gold: *price
            lot: *price
            words: {type: text, optional: true}
            icon: {type: text, optional: true}
            only: {choices: [house, published], optional: true}
            role: {type: text, optional: true, refers-to: roles | at('id')}
        pays: *rows
        collects: *rows
        rises-to: &ranks
          type: list
          optional: true
          each: {type: text, refers-to: roles | at('id')}
        falls-to: *ranks
        notes:
          optional: true
          fields:
            title: text
            columns: {type: list, each: text, count: 3}
  events: events.yaml
  lessons: lessons.yaml
  easy-sheets:
    file: easy-sheets.yaml
    expect:
      unique: role
      fields:
        role: {type: text, refers-to: roles | at('id')}
        about: text
        needs: *rows
        pays: *rows
        collects: *rows
        may: *rows
        may-not: *rows
        rises-to: *rows
        falls-to: *rows

let:
  house: "{{ settings.rules == 'house' }}"
  # Follows a house rule that is not a number.
  mark: "†"
  english_shires: 39
  whole_island: >-
    {{ settings.map == 'britain' or (settings.map == 'auto' and students > english_shires) }}
  small_class: "{{ 0 < students < economy.classes.small_under }}"
  barons: >-
    {{ max(economy.start.least_barons or 1, (students * economy.start.baron_share | number) | round) }}
  count_swords: "{{ (students * economy.start.count.sword_share | number) | round }}"
  upkeep_by_class: "{{ students // economy.realm.students_a_gold }}"
  upkeep_ceiling: "{{ economy.realm.cap_base + economy.realm.cap_a_baron * (barons - 1) }}"
  realm_upkeep: "{{ min(upkeep_by_class, upkeep_ceiling) if house else upkeep_by_class }}"

class:
  min: 6
  max: 100
  assign:
    field: role
    from: roles
    counts: {baron: barons}
    rest: farmer
  split:
    leaders: student.role.id in ['baron', 'duke', 'monarch']
    map: map

parts:
  start-here:
    kind: document
    body: start-here.md
    style: start-here
    pages: 1
    reads-plan: true

  role-sheets:
    kind: document
    body: role-sheet.md
    style: role-sheet
    for: entry in deal.students or roles | rejectattr('spare_only')
    two-sided: true
    pages: 2

  turn-sheet:
    kind: document
    body: turn-sheet.md
    style: turn-sheet
    two-sided: true
    pages: 2
    copies: students or 1

  price-charts:
    kind: document
    body: price-charts.md
    style: price-charts

  rulebook:
    kind: document
    body: rulebook.md
    style: rulebook
    two-sided: true
    booklet: true
    copies: deal.groups | length or 1

  map:
    kind: map
    data: "maps/{{ 'britain' if whole_island else 'england' }}.yaml"
    layout: map

  bankers-tally:
    kind: document
    title: Banker’s tally
    body: bankers-tally.md
    style: bankers-tally
    for: barony in deal.groups or [none]
    two-sided: true
    pages: 2

  battle-form:
    kind: document
    body: battle-form.md
    style: battle-form
    pages: 1
    copies: events.turns | length - 1

  spare-roles:
    kind: document
    body: spare-roles.md
    style: role-sheet
    for: entry in roles + easy_sheets
    note: For changes of rank. The last {{ easy_sheets | length }} sheets are easier to read.
    two-sided: true
    pages: 2

  tokens:
    kind: deck
    data: tokens.yaml
    front: token
    repeat: (card.base + card.each_student * (students or 10)) | ceil
    stock: card
    optional: true

  deeds:
    kind: deck
    records: parts.map.regions | rejectattr('free')
    front: deed
    stock: card

  manor-sheets:
    kind: document
    body: manor-sheet.md
    style: manor-sheet
    pages: 1
    copies: students or 1
    optional: not settings.advanced

  field-sheets:
    kind: document
    body: field-sheet.md
    style: manor-sheet
    pages: 1
    copies: deal.groups | length or 1
    optional: students < economy.classes.large_from

  moderator-guide:
    kind: document
    title: Moderator’s guide
    audience: teacher
    body: teacher/moderator-guide.md
    style: guide
    two-sided: true
    booklet: true

  lesson-plans:
    kind: document
    audience: teacher
    body: teacher/lesson-plans.md
    style: lesson-plans
    two-sided: true

  class-list:
    kind: document
    title: Who is who
    audience: teacher
    when: students
    body: teacher/class-list.md
    style: class-list

  events:
    kind: deck
    title: Event cards
    audience: teacher
    records: events.turns + events.optional
    front: event-card
    optional: true

  posters:
    kind: document
    audience: teacher
    body: teacher/poster.md
    style: poster
    for: event in events.turns
    pages: 1
