format: 2
title: The Sheep Game
subtitle: Land, wool and power in Britain

settings:
  rules:
    label: Rules
    help: House fills the gaps of the 1998 rules. Published prints those alone, with blanks to fill.
    choices: [house, published]
    default: house
    variants: true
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
      fields:
        time: &amounts {each: &amount {type: integer, min: 0}}
        start:
          fields:
            baron-share: text
            least-barons: &positive {type: integer, min: 1}
            farmer: *amounts
            baron: {fields: {sheep: *amount, grain: *amount, gold: *amount, swords: any}}
            count: {fields: {sheep: *amount, grain: *amount, gold: *amount, sword-share: text}}
        classes:
          fields:
            small-under: *amount
            small-cost-share: any
            large-from: *amount
            fields-an-area: &positives {each: *positive}
        shire: *positives
        flock: {fields: {grain-a-sheep: *positive, lambs-a-sheep: *amount}}
        harvest: {fields: {dice: text, rows: {type: list, fields: {roll: any, percent: *amount}}}}
        living: *amounts
        exchange:
          fields:
            sheep-for-gold: *positives
            sheep-from-gold: *positive
            grain-for-gold: *positive
            grain-from-gold: *positive
        arms: *amounts
        tax:
          fields:
            crop-to-baron: text
            crop-without-baron: text
            serf-crop: text
            merchant: text
            count-pay: *amount
            monarch-most: *amount
            duke-most: *amount
        realm:
          fields:
            students-a-gold: *positive
            cap-base: *amount
            cap-a-baron: *amount
            table: {type: list, fields: {barons: *positive, duke: *amount, monarch: *amount}}
            duke-step: *amount
            monarch-step: *amount
        service: *amounts
        council: {fields: {war-share: text}}
        invaders:
          fields:
            strength: &strength {type: number, min: 0}
            after-geld: *strength
            fighter-crop: *amount
            families-a-place: *positive
        labour: *amounts
        motions: *positives
        bankrupt: {fields: {share: text}}
        trades:
          fields:
            mint:
              fields:
                cost: *amount
                upkeep: *amount
                small-coin: *positives
                large-coin: *positives
                fleece-in: *positive
                bullion: *positives
                most-gold: *amount
                coins-a-maker: *amount
                fleeces-a-sheep: *amount
                large-coins-advised: *amount
            armourer:
              fields:
                cost: *amount
                upkeep: *amount
                metal: *positives
                sword-parts: *positive
                shield-parts: *positive
                master-parts: *amount
                apprentice-parts: *amount
                parts-a-metal: *positive
                sword: *amount
                shield: *amount
            merchant:
              fields:
                cost: *amount
                upkeep: *amount
                minutes: *positive
                sheep-a-gold: *positive
                lot-sheep: *positive
                lot-fleeces: *positive
                most-lots: *positive
                abroad-lot: *positive
            miller:
              fields:
                cost: *amount
                upkeep: *amount
                mill: *positives
                hand: *positives
                grain-a-gold: *positive
                most-grain: *positive
                flour-a-gold: *positive
                flour-a-family: *positive
            mason: {fields: {cost: *amount, fort: *positives, castle: *positives, slow-castle: *positives}}
        wool: {fields: {dice: text, rows: {type: list, fields: {roll: any, gold: *amount}}}}
        secrets: {fields: {storage-gold: *amount, storage-for: text}}
        forts:
          fields:
            hill-fort:
              fields:
                <<: &fort {cost: *amount, defenders: *amount, army: *positive, holds: *amount, repair: *amount}
                repair-turns: *amount
            castle: {fields: {<<: *fort, unrepaired-attacks: *amount}}
        combat:
          fields:
            die: text
            sword: *amount
            shield: *amount
            command: *amount
            death-roll: &face {type: integer, min: 1, max: 6}
            sheep-taken: *amount
            rounds: any
            claims: *amount
            claims-from-turn: *positive
        advanced:
          fields:
            manors: *positives
            garrison: *amount
            fields: *positive
            field-roll: {fields: {dice: text, rows: {type: list, fields: {roll: any, field: text}}}}
            hunting-grain: *amount
            fellers: *positive
            felling-turns: *positive
            labourer-times-mercenary: *amount
            meadow-sheep: *amount
            forest-turns: *positive
            meadow-turns: *positive
            crop-fall: text
            pasture-sheep: *amount
            pasture-fall: *amount
  rulings:
    file: rulebook/rulings.yaml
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
        about: text
        spare-only: {type: boolean, default: false}
        ranks-with: {type: text, optional: true, refers-to: roles | at('id')}
        cards: {<<: *amount, default: 0}
        early: {type: boolean, default: false}
        serves: {type: text, optional: true}
        stock: {type: list, optional: true, each: text}
        <<: &sentences
          first: &lines
            type: list
            optional: true
            fields:
              icon: {type: text, optional: true}
              role: {type: text, optional: true, refers-to: roles | at('id')}
              says: text
              numbers: {type: list, optional: true, each: {type: text, refers-to: "dict(economy, worked=worked)"}}
              only: {choices: [house, published, class, no-class], optional: true}
              remind: {type: boolean, default: false}
          turn: *lines
          may: *lines
          more: *lines
          rises: *lines
          falls: *lines
  turn-steps:
    file: turn.yaml
    expect:
      fields:
        name: text
        picture: text
        easy: text
        boxes:
          type: list
          fields:
            name: text
            icon: text
            sum: {type: text, optional: true}
            words: {type: boolean, default: false}
            start: {choices: [sheep, barn, gold], optional: true}
  events:
    file: events.yaml
    expect:
      unique: [turns.turn, turns.name, optional.name]
      fields:
        turns:
          type: list
          fields:
            <<: &event
              year: *positive
              about: &flag {type: boolean, default: false}
              name: text
              story: text
              question: text
              warning: &words {type: text, optional: true}
              odds: {<<: *face, optional: true}
              calm: *flag
              crop: &change {type: integer, default: 0}
              halve: *flag
              sheep: *change
              levy: *change
              rate: {<<: *positive, optional: true}
              grain-rate: {<<: *positive, optional: true}
              scarce: *flag
            turn: *positive
            picture: text
            host: *flag
        optional:
          type: list
          fields:
            <<: *event
            draw: {type: list, each: *positive, count: 2}
            icon: text
        effects:
          type: list
          fields:
            key: {choices: [calm, crop, halve, sheep, levy, rate, grain-rate, scarce]}
            icon: text
            says: text
            below-zero: *words
            how: any
            how-below-zero: *words
        strikes: {fields: {all: text, some: text, beaten: text}}
  lessons:
    file: lessons.yaml
    expect:
      fields:
        minutes: *positive
        slides: {optional: true, each: text}
        rubric: {type: list, optional: true, fields: {level: text, says: text}}
        phases: {type: list, fields: {id: text, name: text, icon: text, talk: *flag}}
        plain-turn: &phases
          type: list
          fields:
            phase: {type: text, refers-to: lessons.phases | at('id')}
            <<: &step
              minutes: *positive
              do: text
              slides: {type: list, optional: true, each: &slide {type: text, refers-to: lessons.slides}}
        plain-slides: {type: list, each: {type: list, each: *slide}}
        plans:
          type: list
          fields:
            title: text
            page: text
            optional: *flag
            turns: {type: list, each: &turn {type: integer, refers-to: events.turns | at('turn')}}
            aims: {type: list, each: text}
            opening: &steps {type: list, fields: {<<: *step, name: text}}
            closing: *steps
            questions: {type: list, fields: {ask: text, listen: text}}
            exit: text
            answers: {type: list, optional: true, each: text}
        spare-serfs: text
  councils:
    file: councils.yaml
    expect:
      unique: turn
      fields:
        turn: *turn
        choice:
          fields:
            ask: text
            then: &last-word {fields: &saying {says: text, numbers: {type: list, optional: true, each: text}}}
            options: {type: list, fields: &option {<<: *saying, name: text, picture: text}}
        motion:
          fields:
            ask: text
            voters: text
            then: *last-word
            options: {type: list, fields: {<<: *option, id: text, gains: text, loses: text}}
        steps: *phases
        remember: {type: list, optional: true, fields: {<<: *saying, picture: text}}
        past: text
  offices:
    file: offices.yaml
    expect:
      fields:
        id: text
        name: text
        arms: text
        early: *flag
        serves: *words
        stock: *words
        <<: *sentences
  easy-sheets:
    file: easy-sheets.yaml
    expect:
      unique: [id, role]
      fields:
        id: text
        role: {type: text, refers-to: roles | at('id')}
        about: text
        <<: *sentences

let:
  house: "{{ settings.rules == 'house' }}"
  # A page holds few words, so the rulebook gives up its frames and its spare room.
  cramped: "{{ large_print or booklet or paper.width < 500 }}"
  english_shires: 39
  sole_ranks: [monarch, duke, count]
  whole_island: >-
    {{ settings.map == 'britain' or (settings.map == 'auto' and students > english_shires) }}
  small_class: "{{ 0 < students < economy.classes.small_under }}"
  barons: >-
    {{ max(economy.start.least_barons or 1, (students * economy.start.baron_share | number) | round) }}
  count_swords: "{{ (students * economy.start.count.sword_share | number) | round }}"
  upkeep_by_class: "{{ students // economy.realm.students_a_gold }}"
  # Numbers that the sentences in roles.yaml need, and that economy.yaml does not hold as they are.
  worked:
    count-swords: "{{ count_swords }}"
    seigneur-turn: "{{ {1: 'first', 2: 'second', 3: 'third'}.get(economy.service.seigneur_turns) or economy.service.seigneur_turns ~ 'th' }}"
    from-serf: "{{ economy.service.baron_gets_serf - economy.service.wage_sheep }}"
    from-servant: "{{ economy.service.seigneur_gets - economy.service.wage_sheep }}"
    from-knight: "{{ economy.service.knight_due - economy.service.knight_wage }}"
  # A role's "cards" is for a class of up to 32. Other classes get more or fewer, by halves.
  card_sets: "{{ ((students or 32) / 16) | ceil / 2 }}"
  # Sections of economy.yaml that only our own lessons use.
  lesson_numbers: [invaders, labour, motions, bankrupt]
  # Each table's letter, by its number. After Z they start again.
  table_letter: "{{ dict(zip(range(1, 101), 'ABCDEFGHIJKLMNOPQRSTUVWXYZ' * 4)) }}"

derive: tables.yaml

rules:
  - when: not whole_island
    check: english_shires == parts.map.regions | rejectattr('free') | length
    message: english_shires is {{ english_shires }}, but the map of England has {{ parts.map.regions | rejectattr('free') | length }} shires to deal
    hint: Give english_shires, in kit.yaml, the map's number.
  - when: house
    check: economy.time.turns == events.turns | length
    message: a game has {{ economy.time.turns | bare }} turns, but events.yaml has events for {{ events.turns | length }}
    hint: Give every turn one event.
  - check: councils | at('turn') == events.turns | at('turn')
    message: councils.yaml and events.yaml do not have the same turns
    hint: Give every turn one event and one council, in order.
  - check: 0 < economy.start.baron_share | number < 1
    message: the barons must be a share of the class
    hint: Write it with its sign, as in 10%.
  - check: >-
      deal.students | map(attribute='role.id') | select('in', sole_ranks) | length
      == deal.students | map(attribute='role.id') | select('in', sole_ranks) | unique | length
    severity: warning
    message: the roster pins two students to a rank that only one can hold
    hint: The realm has one monarch, one duke and one count.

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
  flags:
    easy: [easy sheet, easy read]
  list: {group: Table, region: Shire, letters: true}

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
    style: family-sheet
    for: entry in deal.groups | at('members') or roles | rejectattr('spare_only')
    note: "{{ 'One for each student, in table order.' if students else 'One for each rank.' }}"
    two-sided: true
    pages: 2

  mats:
    kind: document
    title: Table mats
    body: mat.md
    style: mat
    pages: 1
    copies: deal.groups | map(attribute='members') | map('batch', 4) | map('list') | map('length') | sum or 1
    note: One for every three or four students.
    shared: true

  rank-cards:
    kind: deck
    records: offices + roles | selectattr('cards') | rejectattr('stock') | sort(attribute='early', reverse=true)
    front: rank-card
    repeat: 1 if card.id in sole_ranks + offices | at('id') else (card.cards * card_sets) | ceil
    note: For offices and changes of rank. The first lesson’s cards come first.

  trade-cards:
    kind: deck
    records: roles | selectattr('cards') | selectattr('stock')
    front: trade-card
    repeat: (card.cards * card_sets) | ceil
    note: Rank cards with room for stock, needed once trades open.

  turn-sheet:
    kind: document
    title: Spare turn sheet
    body: turn-sheet.md
    style: mat
    note: A blank record, with the mat on its back.
    two-sided: true
    pages: 2
    copies: deal.groups | length or 1
    optional: true
    shared: true

  price-charts:
    kind: document
    body: price-charts.md
    shared: true
    style: price-charts
    optional: students > 0

  rulebook:
    kind: document
    body: rulebook.md
    shared: true
    style: rulebook
    two-sided: true
    booklet: true
    # Three tables share one: the role sheets and the charts hold the everyday rules.
    copies: (deal.groups | length / 3) | ceil or 1
    optional: students > 0

  map:
    kind: map
    data: "maps/{{ 'britain' if whole_island else 'england' }}.yaml"
    layout: map
    optional: students > 0

  bankers-tally:
    kind: document
    title: Banker’s tally
    body: bankers-tally.md
    style: tally
    for: barony in deal.groups or [none]
    two-sided: true
    pages: 2

  battle-form:
    kind: document
    body: battle-form.md
    style: battles
    two-sided: true
    pages: 2
    note: For three battles between families.

  spare-roles:
    kind: document
    body: role-sheet.md
    style: family-sheet
    for: entry in roles + easy_sheets
    note: A whole sheet for any rank, with no name. The last {{ easy_sheets | length }} are easier to read.
    two-sided: true
    pages: 2
    optional: true

  spare-serfs:
    kind: document
    when: students
    body: role-sheet.md
    style: family-sheet
    for: entry in [roles | lookup('serf')]
    note: Whole sheets, in place of the serfs’ rank cards.
    two-sided: true
    pages: 2
    copies: max(1, ((students - deal.groups | length) * lessons.spare_serfs | number) | ceil)
    optional: true

  tokens:
    kind: deck
    data: tokens.yaml
    shared: true
    expect:
      fields:
        good: text
        name: text
        value: {<<: *positive, optional: true}
        base: *amount
        each-student: {type: number, min: 0}
    front: token
    # By tens of students, so that a newcomer seldom changes them.
    repeat: (card.base + card.each_student * 10 * ((students or 10) / 10) | ceil) | ceil
    stock: card
    optional: true

  deeds:
    kind: deck
    records: parts.map.regions | rejectattr('free')
    front: shire-deed
    shared: true
    stock: card
    # A child's sheet is the record of land, so that classes need not hand these back and forth.
    optional: students > 0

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
    optional: true

  moderator-guide:
    kind: document
    title: Moderator’s guide
    audience: teacher
    body: teacher/moderator-guide.md
    shared: true
    style: guide
    two-sided: true
    booklet: true
    optional: students > 0

  lesson-plans:
    kind: document
    audience: teacher
    body: teacher/lesson-plans.md
    shared: true
    style: lesson-plans
    two-sided: true

  class-list:
    kind: document
    title: Who is who
    audience: teacher
    when: students
    body: teacher/class-list.md
    style: who-is-who
    two-sided: true

  record:
    kind: document
    title: Record of the realm
    audience: teacher
    when: students
    body: teacher/record.md
    style: record
    two-sided: true

  slides:
    kind: document
    audience: teacher
    body: teacher/slides.md
    style: slides
    screen: true

  events:
    kind: deck
    title: Event cards
    audience: teacher
    records: events.turns + events.optional
    front: event-card
    shared: true
    optional: true

  posters:
    kind: document
    audience: teacher
    body: teacher/poster.md
    shared: true
    style: poster
    for: event in events.turns
    pages: 2
    optional: students > 0
