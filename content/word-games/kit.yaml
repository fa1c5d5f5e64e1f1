format: 2
title: Word games
subtitle: A class set from any list

settings:
  title:
    type: text
    label: Title
    help: It is printed on your pages, and on the cards where it fits.
    default: ""
    is-title: true
  answers:
    label: Players look for
    help: What goes on the bingo squares and among the quiz choices. Auto takes the terms, unless they are much the longer.
    choices: [auto, terms, definitions]
    default: auto
  bingo-size:
    label: Bingo card
    help: The most squares to have. Auto gives as many as the list allows.
    choices: [auto, 3x3, 4x4, 5x5]
    default: auto
  i-have: {type: text, label: Loop cards begin, help: Change it for a language lesson., default: I have}
  who-has: {type: text, label: Loop cards ask, help: Change it for a language lesson., default: Who has…?}

data:
  words:
    file: words.csv
    label: Your words
    expect:
      fields:
        term:
          type: text
          aliases: [terms, text, word, words, key word, key words, key term, key terms, vocabulary, vocab,
            vocabulary word, front, question, questions, prompt, name, concept, phrase, sum, problem, spelling]
        definition:
          type: text
          optional: true
          aliases: [definitions, meaning, meanings, back, answer, answers, right answer, correct answer,
            correct, translation, description, explanation, clue, solution]
        picture: {type: text, optional: true, aliases: [pictures, image, emoji, icon, photo]}
        example: {type: text, optional: true, aliases: [examples, sentence, example sentence, usage]}
        wrong:
          type: text
          optional: true
          aliases: [wrong answer, wrong answers, incorrect, incorrect answers, distractors]
        wrong-1: {type: text, optional: true, aliases: [wrong answer 1, incorrect 1, incorrect answer 1, distractor 1]}
        wrong-2: {type: text, optional: true, aliases: [wrong answer 2, incorrect 2, incorrect answer 2, distractor 2]}
        wrong-3: {type: text, optional: true, aliases: [wrong answer 3, incorrect 3, incorrect answer 3, distractor 3]}
        avoid: {type: text, optional: true, aliases: [words to avoid, do not say, don't say, forbidden, banned]}
      rules:
        - check: records
          message: the list is empty
          hint: Put one term on each line, with its definition beside it.
        - unique: term
          when: &strict made | selectattr('strict') | list
          message: "“{{ record.term }}” is also on line {{ lines | listed }}, so a game would have two right answers"
          hint: &still >-
            Change or remove one. As it is, the list can still make
            {{ 'Flash cards and Describe it' if paired else 'Describe it' }}.
        - unique: definition
          when: *strict
          message: "“{{ record.definition }}” is also on line {{ lines | listed }}, so a game would have two right answers"
          hint: *still
        - unique: picture
          within: definition
          when: made | selectattr('strict') | list and paired > definitions | length
          message: "this picture is also on line {{ lines | listed }}, so a game would have two right answers"
          hint: *still
        - each: record.definition is not mentioning(record.term)
          severity: warning
          message: "the definition of “{{ record.term }}” gives away its own term"
          hint: Say it in other words.
        - each: record.definition or record.picture
          when: paired
          severity: warning
          message: "“{{ record.term }}” has no definition, so it is only in Bingo and Describe it"
          hint: Give it a definition or a picture.
        - each: record.term | length <= most_letters[1 if record.picture else 0]
          when: *strict
          message: "this term has {{ record.term | length }} characters, and its card holds {{ most_letters[1 if record.picture else 0] }}"
          hint: Shorten it.
        - each: record.definition | length <= most_letters[1 if record.picture else 0]
          when: *strict
          message: "this definition has {{ record.definition | length }} characters, and its card holds {{ most_letters[1 if record.picture else 0] }}"
          hint: Shorten it to about 30 words.
        - each: >-
            not (record.wrong | entries + [record.wrong_1, record.wrong_2, record.wrong_3]) | select | map('folded')
            | select('in', [record.term | folded, record.definition | folded]) | list
          when: "'quiz' in made | at('id')"
          message: "a wrong answer for “{{ record.term }}” is the same as the right one"
          hint: Change or remove that wrong answer.
  games: games.yaml
  labels: labels.yaml
  small_words: small-words.yaml

let:
  # What the tightest card holds, without a picture and with one.
  most_letters: [240, 200]
  players: "{{ students or 30 }}"
  tables: "{{ (players / 4) | ceil }}"
  small: "{{ small_words.values() | join(' ') | words }}"
  terms: "{{ words | at('term') }}"
  definitions: "{{ words | at('definition') | select | list }}"
  paired: "{{ words | length - words | rejectattr('definition') | rejectattr('picture') | list | length }}"
  # With sums or questions in the first column, it is the second that players look for.
  turned: >-
    {{ definitions | length > 0 and (settings.answers == 'definitions' or settings.answers == 'auto'
    and terms | join | length / terms | length > 1.8 * definitions | join | length / definitions | length) }}
  distinct: >-
    {{ terms | map('folded') | unique | list | length == terms | length
    and definitions | map('folded') | unique | list | length == definitions | length }}

  # The list's longest texts, in characters, decide the size of the cards.
  answers: "{{ (definitions if turned else terms) or [''] }}"
  clues: "{{ (terms if turned else definitions) or [''] }}"
  # Chinese, Japanese and Korean characters, which lie between these two, are twice as wide as ours.
  wide: [⺀, 힣]
  answer_scale: "{{ 2 if answers | join | select('ge', wide[0]) | select('le', wide[1]) else 1 }}"
  clue_scale: "{{ 2 if clues | join | select('ge', wide[0]) | select('le', wide[1]) else 1 }}"
  answer_words: "{{ answers | map('words') | flatten or [''] }}"
  longest_answer: "{{ answer_scale * answers | map('length') | max }}"
  longest_word: "{{ answer_scale * answer_words | map('length') | max }}"
  longest_clue: "{{ clue_scale * clues | map('length') | max + (25 if words | selectattr('picture') | list else 0) }}"
  longest_example: "{{ clue_scale * (words | at('example') or ['']) | map('length') | max }}"
  longest_wrong: >-
    {{ (words | at('wrong') | map('entries') | flatten + words | at('wrong-1') + words | at('wrong-2')
    + words | at('wrong-3') or ['']) | map('length') | max }}
  kind: >-
    {{ 'wordy' if longest_clue > 90 or longest_example > 120 or longest_word > 14
    or max(longest_answer, longest_wrong) > 30 else 'brief' }}
  print_size: "{{ 'large-' if large_print else '' }}"
  fit: "{{ print_size ~ kind }}"
  # In points, at the smallest size.
  title_width: "{{ kit.title | length * (6.2 if kit.title | max >= wide[0] else 4) }}"
  title_word: "{{ (kit.title | words or ['']) | map('length') | max * 4.4 }}"

  side: >-
    {{ min(5 if settings.bingo_size == 'auto' else settings.bingo_size[0] | int,
    5 if terms | length >= 24 and longest_word <= 14 and longest_answer <= 36 else
    4 if terms | length >= 16 and longest_word <= 18 and longest_answer <= 60 else 3) }}
  # The centre is free on the largest card, and where the list is one short of a full card.
  squares: "{{ 24 if side == 5 else min(side * side, terms | length) }}"
  # A square has little room to spare, so an m counts twice.
  widest_word: "{{ answer_scale * answer_words | map('lower') | map('replace', 'm', 'nn') | map('length') | max }}"
  bingo_fit: "{{ print_size ~ ('wordy' if widest_word > 52 // side or longest_answer > 100 // side else 'brief') }}"

derive: tables.yaml

class: {min: 1, max: 100}

parts:
  start-here:
    kind: document
    when: "'start-here' in selected"
    body: start-here.md
    style: start-here
    two-sided: true
    reads-plan: true

  flash-cards:
    kind: deck
    tick: true
    with: &papers [answer-key, start-here]
    when: "'flash-cards' in made | at('id')"
    why-not: "{{ (wanted | lookup('flash-cards')).reason }}"
    records: pairs | at('entry')
    front: flash-front
    back: flash-back
    shared: true
    stock: card
    expect:
      rules:
        # One record draws both sides, and the sheet mirrors them.
        - each: card.term and (card.definition or card.picture)
          message: this flash card has nothing on one side
        - check: backs != 'none'
          severity: warning
          message: the flash cards are printed without their backs, which hold the definitions
          hint: If your printer prints on one side only, choose backs that fold.

  bingo:
    kind: deck
    tick: true
    with: [call-sheet, start-here]
    when: "'bingo' in made | at('id')"
    why-not: "{{ (wanted | lookup('bingo')).reason }}"
    records: bingo_cards
    front: bingo
    expect:
      rules:
        - check: records | length == players
          message: there is not one bingo card for each student
        - unique: squares
          message: "bingo card {{ record.card }} is the same as another"
        - each: card.squares | unique | list | length == side * side
          message: "bingo card {{ card.card }} has a square twice, or lacks one"
        - check: bingo_uses | at('cards') | max - bingo_uses | at('cards') | min <= 1
          message: the bingo cards do not use the terms equally

  call-sheet:
    kind: document
    title: Bingo call sheet
    audience: teacher
    when: "'call-sheet' in selected and 'bingo' in made | at('id')"
    why-not: "{{ '' if 'bingo' in selected else 'it goes with Bingo' }}"
    body: call-sheet.md
    style: call-sheet
    two-sided: true
    expect:
      rules:
        - check: bingo_cards | selectattr('wins_on', 'eq', bingo_cards | at('wins_on') | min) | list | length == 1
          message: two bingo cards share the first win

  memory:
    kind: deck
    tick: true
    with: *papers
    when: "'memory' in made | at('id')"
    why-not: "{{ (wanted | lookup('memory')).reason }}"
    records: memory_cards
    front: memory
    back: memory-back
    shared: true
    stock: card
    expect:
      rules:
        - pairs: pair.answer
          within: set
          when: distinct
          message: "“{{ record.pair.answer }}” does not have exactly one partner in memory set {{ record.set }}"

  loop:
    kind: deck
    tick: true
    with: *papers
    when: "'loop' in made | at('id')"
    why-not: "{{ (wanted | lookup('loop')).reason }}"
    records: links | selectattr('game', 'eq', 'loop') | list
    front: loop
    shared: true
    expect:
      rules:
        - chain: [has.answer, asks.answer]
          within: set
          when: distinct
          message: "loop set {{ record.set }} breaks at “{{ record.has.answer }}”"
        - each: &in-key card.asks.answer == card.in_key[(card.in_key.index(card.has.answer) + 1) % (card.in_key | length)]
          when: distinct
          message: "the answer key disagrees with loop set {{ card.set }}"
        - check: records | length >= players
          message: there are fewer loop cards than students

  dominoes:
    kind: deck
    tick: true
    with: *papers
    when: "'dominoes' in made | at('id')"
    why-not: "{{ (wanted | lookup('dominoes')).reason }}"
    records: links | selectattr('game', 'eq', 'dominoes') | list
    front: domino
    shared: true
    expect:
      rules:
        - chain: [has.answer, asks.answer]
          within: set
          when: distinct
          message: "the ring of domino set {{ record.set }} breaks at “{{ record.has.answer }}”"
        - each: *in-key
          when: distinct
          message: "the answer key disagrees with domino set {{ card.set }}"

  quiz:
    kind: deck
    tick: true
    with: [answer-sheets, answer-key, start-here]
    when: "'quiz' in made | at('id')"
    why-not: "{{ (wanted | lookup('quiz')).reason }}"
    records: quiz_cards
    front: quiz
    shared: true
    expect:
      rules:
        - check: quiz_letters | at('cards') | max - quiz_letters | at('cards') | min <= 1
          message: the right letters are not spread evenly
        - each: card | list == ['question', 'asked', 'picture', 'choices']
          message: "quiz card {{ card.question }} holds more than it prints, and could mark its answer"
        - each: card.choices | map('folded') | unique | list | length == 4
          when: distinct
          message: "the question “{{ card.asked }}” does not have four different choices"
          hint: Give it three different wrong answers, or none.
        - each: >-
            card.choices[labels.letters.index(quiz_key[card.question - 1].letter)]
            == quiz_key[card.question - 1].right
          when: distinct
          message: "the answer key disagrees with quiz card {{ card.question }}"

  answer-sheets:
    kind: deck
    title: Quiz answer sheet
    when: "'answer-sheets' in selected and 'quiz' in made | at('id')"
    why-not: "{{ '' if 'quiz' in selected else 'it goes with Quiz' }}"
    records: answer_sheets
    front: answer-sheet

  describe-it:
    kind: deck
    tick: true
    with: [start-here]
    when: "'describe-it' in made | at('id')"
    why-not: "{{ (wanted | lookup('describe-it')).reason }}"
    records: describe_cards | shuffle('describe')
    front: describe
    shared: true
    expect:
      rules:
        - each: >-
            card.avoid == card.entry.avoid if card.entry.avoid else
            card.avoid | select('in', card.entry.clue) | map('lower') | reject('in', small) | list | length
            == card.avoid | length
          message: "the words to avoid for “{{ card.answer }}” come from neither its column nor its definition"

  answer-key:
    kind: document
    audience: teacher
    when: "'answer-key' in selected and paired and made"
    why-not: "{{ '' if games | select('in', selected) | list else 'the list has no definitions' }}"
    body: answer-key.md
    style: answer-key
    two-sided: true
    shared: true
