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
    help: What goes on the bingo squares and among the quiz choices. Auto takes the terms, unless they are sums or much the longer. Bingo takes the pictures of a list that has nothing else.
    choices: [auto, terms, definitions, pictures]
    default: auto
  bingo-size:
    label: Bingo card
    help: The most squares to have. Auto gives as many as the list allows.
    choices: [auto, 3x3, 4x4, 5x5]
    default: auto
  word-search:
    label: Word search
    help: Easy words run right and down. Hard ones run any way.
    choices: [easy, hard]
    default: easy
  search-clues:
    label: Word search clues
    help: With definitions, a pupil must think of each word before looking for it.
    choices: [terms, definitions]
    default: terms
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
          aliases: [terms, word, words, key word, key words, key term, key terms, vocabulary, vocab,
            vocabulary word, front, question, questions, question text, prompt, name, concept, phrase, expression, sum, problem, spelling, statement, text]
        definition:
          type: text
          optional: true
          aliases: [definitions, meaning, meanings, back, answer, answers, right answer, correct answer,
            correct, translation, description, explanation, clue, solution, true or false, synonym, synonyms, opposite, opposites, antonym, antonyms]
        picture: {type: text, optional: true, aliases: [pictures, image, emoji, icon, photo]}
        example: {type: text, optional: true, aliases: [examples, sentence, example sentence, usage]}
        wrong:
          # In JSON, it may be a list.
          type: any
          optional: true
          aliases: [wrong answer, wrong answers, incorrect, incorrect answers, distractors]
        wrong-1: {type: text, optional: true, aliases: [wrong answer 1, incorrect 1, incorrect answer 1, distractor 1]}
        wrong-2: {type: text, optional: true, aliases: [wrong answer 2, incorrect 2, incorrect answer 2, distractor 2]}
        wrong-3: {type: text, optional: true, aliases: [wrong answer 3, incorrect 3, incorrect answer 3, distractor 3]}
        # The right answer is among these. Lettered columns fill them, whatever they are called.
        choices: {type: any, optional: true, aliases: [options]}
        choice-a: &choice {type: text, optional: true}
        choice-b: *choice
        choice-c: *choice
        choice-d: *choice
        avoid: {type: text, optional: true, aliases: [words to avoid, do not say, don't say, forbidden, banned]}
      rules:
        - check: records
          message: the list is empty
          hint: Put one term on each line, with its definition beside it.
        # A term with two definitions is ordinary, and the games keep the two apart.
        - unique: term
          within: definition
          when: definitions or not has_pictures
          message: &slip "“{{ record.term }}” is on line {{ lines | listed }} too, with nothing to tell them apart"
          hint: Remove one of them.
        - unique: term
          within: picture
          when: has_pictures and not definitions
          message: *slip
          hint: Remove one of them.
        - each: not record.picture or record.picture in pictures
          when: ink == 'bw'
          severity: warning
          message: "in black ink the picture for “{{ record.term }}” loses its colour, so it is left out"
          hint: Print in colour, or choose a picture whose shape says what it is.
        - each: record.definition is not mentioning(record.term)
          severity: warning
          when: not has_sums
          message: "the definition of “{{ record.term }}” gives away its own term"
          hint: Say it in other words.
        - each: record.definition or record.picture
          when: paired
          severity: warning
          message: "“{{ record.term }}” has no definition, so it is left out of the games that need one"
          hint: Give it a definition or a picture.
        - each: record.term | length <= most_letters[1 if record.picture else 0]
          when: &strict made | selectattr('strict') | list or sheets_made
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
        - each: >-
            not (record.wrong | entries + [record.wrong_1, record.wrong_2, record.wrong_3]) | select
            | reject('eq', record.definition) | map('meaning') | select('eq', record.definition | meaning) | list
          when: quiz_key or test_questions
          severity: notice
          message: "a wrong answer for “{{ record.term }}” has the same value as the right one, so it is not offered"
          hint: No question may have two right answers. Give it another wrong answer.
        - each: >-
            not (record.choice_b or record.choices) or record.definition | words | reject('shorter', 2) | list
            or record.definition | meaning in (record.choices | entries + [record.choice_a, record.choice_b, record.choice_c, record.choice_d]) | map('meaning')
          message: "the answer to “{{ record.term }}” is none of its choices"
          hint: In every row, give the right choice's words. Beside lettered columns, its letter will do.
        - each: not (record.definition or record.picture and record.picture in pictures) or record.term in quiz_key | at('entry.term')
          when: quiz_key and quiz_key | length < paired
          severity: notice
          message: "“{{ record.term }}” is not in the quiz, since the list has too few wrong answers of its kind"
          hint: Give it some in a column called Wrong answers.
        - each: record.term not in extra_words | at('term')
          severity: notice
          message: "“{{ record.term }}” does not fit its crossword, so it is in a further grid"
          hint: Another deal number may fit it.
        - each: not record.example or record.example in gappable | at('entry.example')
          when: gap_fills
          severity: notice
          message: "the example for “{{ record.term }}” is not in the gap-fill"
          hint: It must hold the term as the list spells it, and differ from the other sentences in more than that.
        - each: record.term in spellable | at('entry.term') + closed
          when: crossword_grids or word_search_grids
          severity: notice
          message: "“{{ record.definition if sheets_turned else record.term }}” does not go into squares, so it is not in the puzzles"
          hint: "They take one word or phrase of {{ sheets.crossword.letters | join(' to ') }} letters, with no digits or commas."
  games: games.yaml
  labels: labels.yaml
  sheets: sheets.yaml
  small_words: small-words.yaml
  articles: articles.yaml
  rude_words: rude-words.yaml
  choice_words: choice-words.yaml

let:
  # What the tightest card holds, without a picture and with one.
  most_letters: [240, 200]
  players: "{{ students or 30 }}"
  tables: "{{ (players / 4) | ceil }}"
  small: "{{ small_words.values() | join(' ') | words }}"
  asked_for: "{{ (games | list + sheets | list) | select('in', selected) | list or games | list }}"
  terms: "{{ words | at('term') }}"
  definitions: "{{ words | at('definition') | select | list }}"
  # In black ink, a picture that is known by its colour is no clue.
  patches: "{{ words | selectattr('term', 'named', choice_words.colours.split()) | at('picture') + words | at('picture') | select('swatch') | list }}"
  in_black: "{{ words | at('picture') | in_black(patches) }}"
  pictures: "{{ in_black if ink == 'bw' else words | at('picture') }}"
  by_colour: "{{ zip(pictures, in_black) | rejectattr(1) | map('first') | select | list }}"
  are_opposites: "{{ words | header('definition') is named(labels.opposites.headers) }}"
  topic: "{{ labels.opposites.title if are_opposites and not settings.title else kit.title }}"
  has_pictures: "{{ words | selectattr('picture') | list | length > 0 }}"
  hints: "{{ zip(words | at('definition'), pictures) | map('select') | map('first') | map('default', '') }}"
  paired: "{{ hints | select | list | length }}"
  every_article: "{{ (articles.values() | join(' ')).split() }}"
  noun_articles: "{{ every_article | reject('in', articles.verbs.split()) | list }}"
  # One "do or die" does not make a glossary.
  articles_after: "{{ articles.after.split() if terms | map('spelling', [], articles.after.split()) | selectattr('article') | list | length > 2 else [] }}"
  # "Half of £1" has no sign of a sum, but its answer is an amount in figures. "1, one" is a word to learn.
  in_words: >-
    {{ words | rejectattr('term', 'sum') | selectattr('term', 'numeric')
    | selectattr('definition', 'numeric') | selectattr('definition', 'amount') | list }}
  questions: "{{ terms | select('sum') | list | length + in_words | length }}"
  listed: "{{ words | selectattr('choice-b') | list + words | selectattr('choices') | list }}"
  # "Open the door." asks for nothing where its translation is as long.
  instructions: "{{ terms | select('instruction') | list | length if terms | join | length > 1.8 * definitions | join | length else 0 }}"
  is_quiz: >-
    {{ 2 * max(terms | select('question') | list | length + instructions, listed | length) > terms | length
    and 2 * definitions | select('question') | list | length < terms | length }}
  has_sums: "{{ 2 * max(questions, definitions | select('sum') | list | length) > terms | length }}"
  # As a list of dates has.
  has_numbers: >-
    {{ 2 * (terms + definitions) | select('shorter', 25) | map('words') | select | map('last') | map('first') | select('numeric') | list | length > terms | length }}
  # Every draw is made by this, so that another list gives another winner.
  lot: "{{ (terms + hints) | digest }}"
  # LaTeX is far longer than what it prints, so sizes go by a text as it is seen.
  seen_terms: "{{ terms | map('as_seen') }}"
  seen_definitions: "{{ definitions | map('as_seen') }}"
  # A fraction is two lines tall.
  has_fractions: "{{ has_sums and '/' in (seen_terms + seen_definitions) | join }}"
  has_wrapped_fractions: "{{ has_fractions and '/' in (seen_terms + seen_definitions) | reject('shorter', 31) | join }}"
  # Its article does not make "le chat" much longer than "cat".
  article_letters: "{{ terms | map('spelling', every_article) | at('article') | join(' ') | length }}"
  # With sums or questions in the first column, it is the second that players look for.
  turned: >-
    {{ definitions | length > 0 and (settings.answers == 'definitions' or settings.answers != 'terms' and (
    is_quiz and not has_sums or 2 * questions > terms | length and seen_terms | join | length > seen_definitions | join | length
    or (seen_terms | join | length - article_letters) / terms | length > 1.8 * seen_definitions | join | length / definitions | length)) }}
  # Where players look for the answers to questions, one question's answer seldom suits another.
  is_asked: "{{ turned and (is_quiz or has_sums) }}"
  # Nobody can write a long definition on a line, so on a sheet it stays the clue. So does a word's symbol, which is no word to spell.
  are_symbols: "{{ not is_quiz and not has_sums and seen_definitions | join | length < 3 * definitions | length and not seen_terms | reject('shorter', 22) | list }}"
  sheets_turned: "{{ turned and (has_sums or is_quiz or seen_definitions | join | length / definitions | length <= 22 and not are_symbols) }}"
  answers: "{{ (seen_definitions if turned else seen_terms) or [''] }}"
  clues: "{{ (seen_terms if turned else seen_definitions) or [''] }}"
  # Chinese, Japanese and Korean characters, which lie between these two, are twice as wide as ours.
  wide: [⺀, 힣]
  answer_scale: "{{ 2 if answers | join | select('ge', wide[0]) | select('le', wide[1]) else 1 }}"
  clue_scale: "{{ 2 if clues | join | select('ge', wide[0]) | select('le', wide[1]) else 1 }}"
  # The usual clue translates its answer, and does not describe it, if it is very short or hardly longer, only one of them is wide, or the answer is a symbol.
  has_glosses: >-
    {{ definitions | length > 0 and (answer_scale != clue_scale or answers | join | length < 3 * answers | length
    or (clues | map('length') | sort)[clues | length // 2] < max(13, 1.8 * (answers | map('length') | sort)[answers | length // 2])) }}
  are_translations: "{{ has_glosses and not (is_quiz or has_sums or has_numbers or are_symbols or are_opposites) }}"
  verdict_pairs: "{{ choice_words.verdicts + choice_words.replies }}"
  verdict_words: "{{ verdict_pairs | flatten | map('lower') }}"
  # Each term of three words or more, with how its answer starts: "False" in "False - it needs air".
  sentences: "{{ zip(terms, words | at('definition') | map('clause'), terms | map('words') | map('length'), terms | map('words') | map('first')) | selectattr(2, 'gt', 2) | list }}"
  # F may be the symbol that a question asks for.
  initialled: >-
    {{ (sentences | rejectattr(0, 'question') | list + sentences | selectattr(0, 'mentioning', verdict_words[0]) | list)
    | selectattr(1, 'named', (choice_words.initials | list)[:2]) | list }}
  abridged: >-
    {{ (initialled | map('first') if initialled | map(attribute=1) | other_than | length > 1 else [])
    + sentences | selectattr(1, 'named', (choice_words.initials | list)[2:]) | selectattr(3, 'named', choice_words.askers.split()) | map('first') }}
  # "No, they swim" answers its question. In a list that is mostly such replies, matching them is the exercise.
  replied: "{{ sentences | selectattr(1, 'named', choice_words.replies | flatten) | selectattr(3, 'named', choice_words.askers.split()) | list }}"
  # "Sí" means yes, and is no statement.
  least_statement: "{{ 0 if is_quiz or has_sums or terms | join | length > 1.8 * definitions | join | length else 12 }}"
  with_choices: "{{ words | selectattr('wrong') | list + words | selectattr('wrong-1') | list + listed }}"
  # A closed question makes sense only beside its own choices, so no game matches it with an answer.
  closed: >-
    {{ words | selectattr('definition', 'named', verdict_words) | rejectattr('term', 'shorter', least_statement) | at('term')
    + sentences | selectattr(1, 'named', choice_words.verdicts | flatten) | map('first')
    + abridged
    + listed | selectattr('definition', 'naming_choices') | at('term')
    + (replied | map('first') if 2 * replied | length < terms | length else [])
    + with_choices | selectattr('term', 'mentioning', choice_words.these) | at('term')
    + with_choices | selectattr('term', 'mentioning', choice_words.following) | at('term')
    + with_choices | selectattr('definition', 'mentioning', choice_words.these) | at('term')
    + with_choices | selectattr('definition', 'mentioning', choice_words.above) | at('term') }}
  # "Walk" may be "to walk", unless its term has an article, which makes it a noun.
  marked_hints: >-
    {{ zip(terms | map('spelling', noun_articles, articles_after) | at('article'), zip(hints, terms) | map('select') | map('first'))
    | map('join', ' ') | map('trim') }}
  # "Old" answers both "young" and "new", whichever column it is in.
  either_way: "{{ families(terms + hints, (range(terms | length) | list) * 2)[:terms | length] if are_opposites else [] }}"
  # Entries that share a term or a meaning are one family, and never meet in a game.
  # A glossary's own definitions tell its synonyms apart, as they do speed and velocity.
  kin: >-
    {{ families(families(terms, hints, articles=noun_articles, dates=not has_sums, plurals=is_quiz, remarks=has_glosses, synonyms=has_glosses or is_quiz),
    families(marked_hints, articles=every_article, dates=not has_sums, remarks=has_glosses), either_way) }}
  # "Suit" and "lady's suit" are two families, but must not meet either. Entries with a mark in common never do.
  near: "{{ overlaps(terms, hints, kin, meanings=are_translations or is_quiz and not has_sums, common=small) }}"
  # How one entry lends its answer to another, as a wrong one.
  lending: "{{ {'apart': 'marks', 'within': 'by_colour', 'questions': is_asked, 'kinds': choice_words.kinds, 'articles': noun_articles, 'common': small} }}"
  shared_kin: "{{ zip(kin, kin | tally(kin)) | selectattr(1, 'gt', 1) | map('first') }}"
  paired_kinds: "{{ zip(near, hints, terms) | selectattr(1) | rejectattr(2, 'in', closed) | rejectattr('0.is_broad') | map(attribute='0.group') | unique | list | length }}"
  # The squares show pictures, and the caller says their words.
  picture_bingo: "{{ has_pictures and (settings.answers == 'pictures' or settings.answers == 'auto' and not definitions) }}"
  mixes_colours: "{{ (picture_bingo or not definitions) and 0 < pictures | select | select('in', patches) | list | length < pictures | select | list | length }}"
  bingo_near: "{{ overlaps(terms, pictures, families(kin, pictures), meanings=false) if picture_bingo else near }}"
  # A call must have one right square, so bingo leaves some rows out.
  called_rows: >-
    {{ zip(range(terms | length), bingo_near | map(attribute='marks'), pictures if picture_bingo else terms, terms)
    | selectattr(2) | rejectattr(3, 'in', closed) | shuffle('calls', lot) | kept_apart(1) | map('first') }}
  bingo_kinds: "{{ called_rows | length }}"
  clued_by: "{{ 'sums' if has_sums and turned else 'questions' if is_quiz and sheets_turned else 'partners' if (has_numbers or has_glosses or are_opposites) and definitions else 'meanings' if definitions else 'pictures' }}"
  # A bare number before a fraction would read as part of it.
  after_number: "{{ ')' if has_sums else '' }}"
  no_slides: "{{ 'they take up to ' ~ sheets.test.most ~ ' terms' if terms | length > sheets.test.most else '' }}"

  # The list's longest texts, in characters, decide the size of the cards.
  # A short sum stays on one line, as a word does.
  answer_words: "{{ answers | map('words') | flatten + answers | select('shorter', 12 if has_sums else 0) | list or [''] }}"
  longest_answer: "{{ answer_scale * answers | map('length') | max }}"
  longest_word: "{{ answer_scale * answer_words | map('length') | max }}"
  longest_clue: "{{ clue_scale * clues | map('length') | max + (25 if words | selectattr('picture') | list else 0) }}"
  longest_written: "{{ longest_answer if turned == sheets_turned else clue_scale * clues | map('length') | max }}"
  longest_prompt: "{{ longest_clue if turned == sheets_turned else longest_answer }}"
  longest_example: "{{ clue_scale * (words | at('example') or ['']) | map('length') | max }}"
  longest_wrong: >-
    {{ ((words | map(attribute='wrong') + words | map(attribute='choices')) | map('entries') | flatten + words | at('wrong-1') + words | at('wrong-2')
    + words | at('wrong-3') + words | at('choice-a') + words | at('choice-b') + words | at('choice-c') + words | at('choice-d') or ['']) | map('as_seen') | map('length') | max }}
  # No choice prints longer than this, however it is typed.
  longest_choice: "{{ max(longest_answer, longest_wrong, longest_clue if longest_wrong and not turned else 0) }}"
  kind: >-
    {{ 'wordy' if longest_clue > (55 if has_fractions else 90) or has_wrapped_fractions or longest_example > 120 or longest_word > 14
    or max(longest_answer, longest_wrong) > 30 else 'brief' }}
  print_size: "{{ 'large-' if large_print else '' }}"
  # How much larger a puzzle's pictures and keys are drawn.
  enlarged: "{{ 1.6 if large_print else 1 }}"
  fit: "{{ print_size ~ kind }}"
  quiz_fit: "{{ print_size ~ ('long' if longest_answer > 120 or longest_wrong > 60 and longest_choice > 120 else kind) }}"
  # In points, at the smallest size.
  title_width: "{{ topic | length * (6.2 if topic | max >= wide[0] else 4) }}"
  title_word: "{{ (topic | words or ['']) | map('length') | max * 4.4 }}"

  side: >-
    {{ min(5 if settings.bingo_size == 'auto' else settings.bingo_size[0] | int,
    5 if bingo_kinds >= 24 and (picture_bingo or longest_word <= 14 and longest_answer <= 36) else
    4 if bingo_kinds >= 16 and (picture_bingo or longest_word <= 18 and longest_answer <= 60) else 3) }}
  # The centre is free on the largest card, and where the list is one short of a full card.
  squares: "{{ 24 if side == 5 else min(side * side, bingo_kinds) }}"
  # A square has little room to spare, so an m counts twice.
  widest_word: "{{ answer_scale * answer_words | map('lower') | map('replace', 'm', 'nn') | map('length') | max }}"
  bingo_fit: "{{ print_size ~ ('wordy' if widest_word > 52 // side or longest_answer > 100 // side else 'brief') }}"

derive: [tables.yaml, sheet-tables.yaml]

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
    ticked: false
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
    with: [call-sheet, bingo-slides, start-here]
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
        - check: calls | at('entry.family') | unique | list | length == calls | length
          message: a bingo call has two right answers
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
    ticked: false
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
        - pairs: pair.family
          within: set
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
        - chain: [has.family, asks.family]
          within: set
          message: "loop set {{ record.set }} breaks at “{{ record.has.answer }}”"
        - each: &in-key card.asks.answer == card.in_key[(card.in_key.index(card.has.answer) + 1) % (card.in_key | length)]
          message: "the answer key disagrees with loop set {{ card.set }}"
        - check: records | length >= players
          message: there are fewer loop cards than students

  dominoes:
    kind: deck
    tick: true
    ticked: false
    with: *papers
    when: "'dominoes' in made | at('id')"
    why-not: "{{ (wanted | lookup('dominoes')).reason }}"
    records: links | selectattr('game', 'eq', 'dominoes') | list
    front: domino
    shared: true
    expect:
      rules:
        - chain: [has.family, asks.family]
          within: set
          message: "the ring of domino set {{ record.set }} breaks at “{{ record.has.answer }}”"
        - each: *in-key
          message: "the answer key disagrees with domino set {{ card.set }}"

  quiz:
    kind: deck
    tick: true
    ticked: false
    with: [answer-sheets, quiz-slides, answer-key, start-here]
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
        - each: card.choices | length == 4 or quiz_key[card.question - 1].entry.options or quiz_key[card.question - 1].entry.wrong
          message: "the question “{{ card.asked }}” does not have four choices"
        - each: card.choices | map('meaning') | unique | list | length == card.choices | length
          message: "the question “{{ card.asked }}” has one choice twice"
          hint: Give it three different wrong answers, or none.
        - each: >-
            card.choices[labels.letters.index(quiz_key[card.question - 1].letter)]
            == quiz_key[card.question - 1].right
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
    ticked: false
    with: [start-here]
    when: "'describe-it' in made | at('id')"
    why-not: "{{ (wanted | lookup('describe-it')).reason }}"
    records: describe_cards | shuffle('describe', lot)
    front: describe
    shared: true
    expect:
      rules:
        - each: >-
            card.avoid == card.entry.avoid if card.entry.avoid else
            card.avoid | select('in', card.entry.clue) | map('lower') | reject('in', small) | list | length
            == card.avoid | length
          message: "the words to avoid for “{{ card.answer }}” come from neither its column nor its definition"

  # The sheets to write on are optional, unless they are asked for by name.
  # Where a list makes several of one kind, each leaf of paper has two.
  study-list:
    <<: &sheet
      kind: document
      tick: true
      ticked: false
      with: *papers
      optional: not only
      copies: players
      style: sheet
      # A large sheet runs over, and a pupil needs to see both of its pages at once.
      two-sided: not large_print
    when: "'study-list' in sheets_made | at('id')"
    why-not: "{{ (wanted | lookup('study-list')).reason }}"
    body: sheets/study-list.md
    style: study-list

  match-up:
    <<: *sheet
    when: "'match-up' in sheets_made | at('id')"
    why-not: "{{ (wanted | lookup('match-up')).reason }}"
    body: sheets/match-up.md
    title: Match-up
    for: leaf in match_ups | batch(2)
    expect:
      rules:
        - check: zip(match_up_lines | at('letter'), match_up_lines | at('right')) | map('unique') | map('list') | map('length') | min == 2
          message: a clue in the match-up stands beside its own term

  gap-fill:
    <<: *sheet
    when: "'gap-fill' in sheets_made | at('id')"
    why-not: "{{ (wanted | lookup('gap-fill')).reason }}"
    body: sheets/gap-fill.md
    title: Gap-fill
    for: leaf in gap_fills | batch(2)
    expect:
      rules:
        - check: not gap_fills | rejectattr('is_clear') | list
          message: a gap has two answers in its word bank

  test:
    <<: *sheet
    when: "'test' in sheets_made | at('id')"
    why-not: "{{ (wanted | lookup('test')).reason }}"
    body: sheets/test.md
    # Only its first page has the name.
    two-sided: true
    # With names, each student has a paper of their own. Without, each version is copied.
    for: seat in range(players if deal.students | selectattr('name') | list else min(players, 2))
    copies: 1 if deal.students | selectattr('name') | list else (players / 2) | ceil
    expect:
      rules:
        - check: >-
            zip(*(test_questions | map(attribute='right') | map('first') | slice(2)))
            | map('unique', case_sensitive=true) | map('list') | map('length') | min == 2
          message: a question has the same answer in both versions of the test

  crossword:
    <<: *sheet
    when: "'crossword' in sheets_made | at('id')"
    why-not: "{{ (wanted | lookup('crossword')).reason }}"
    body: sheets/crossword.md
    for: leaf in crosswords | batch(2)
    # Clues that run over go on another sheet, which can lie beside the grid.
    two-sided: not large_print and not crosswords | rejectattr('fits') | list

  word-search:
    <<: *sheet
    when: "'word-search' in sheets_made | at('id')"
    why-not: "{{ (wanted | lookup('word-search')).reason }}"
    body: sheets/word-search.md
    for: leaf in word_search_grids | groupby('puzzle') | batch(2)

  bingo-slides:
    kind: document
    audience: teacher
    when: "'bingo-slides' in selected and 'bingo' in made | at('id') and not no_slides"
    why-not: "{{ no_slides if 'bingo' in selected else 'they go with Bingo' }}"
    body: slides/bingo.md
    screen: true
    shared: true

  quiz-slides:
    kind: document
    audience: teacher
    when: "'quiz-slides' in selected and 'quiz' in made | at('id') and not no_slides"
    why-not: "{{ no_slides if 'quiz' in selected else 'they go with Quiz' }}"
    body: slides/quiz.md
    screen: true
    shared: true

  answer-key:
    kind: document
    audience: teacher
    when: "'answer-key' in selected and (paired and made or sheets_made)"
    why-not: "{{ '' if paired or games | select('in', selected) | list else 'the list has no definitions' }}"
    body: answer-key.md
    style: answer-key
    two-sided: true
    shared: true
