# Every game is dealt here, once, so that the cards, the call sheet and the key cannot disagree.

# A player is given the `clue`, with any picture, and finds the `answer`.
entries:
  for: word, picture, family, overlap, same_hint in zip(words, pictures, kin, near, families(hints, articles=noun_articles, dates=not has_sums, remarks=true, synonyms=has_glosses, exact=true))
  columns:
    row: "{{ loop.index }}"
    term: "{{ word.term | maths(has_sums, word.definition) }}"
    definition: "{{ word.definition | maths(has_sums, word.term) }}"
    answer: "{{ definition if turned and definition else term }}"
    clue: "{{ term if turned and definition else definition }}"
    picture: "{{ picture }}"
    # "Blue" is no wrong answer to a picture of a blue fish, nor "ball" to a blue disc.
    by_colour: "{{ not definition and picture in by_colour }}"
    example: "{{ word.example | maths(has_sums) }}"
    given: "{{ (word.choices | entries + [word.choice_a, word.choice_b, word.choice_c, word.choice_d]) | select | list }}"
    # "Both A and B" is true in one order only.
    keeps_order: "{{ given | select('naming_choices') | list | length > 0 and definition | lower in given[:4] | map('lower') }}"
    wrong: >-
      {{ (word.wrong | entries + [word.wrong_1, word.wrong_2, word.wrong_3]
      + given | other_than(word.definition)) | select | map('maths', has_sums, word.term) }}
    is_closed: "{{ word.term in closed }}"
    said: "{{ definition | clause | words | join | lower if is_closed else '' }}"
    verdict: >-
      {{ choice_words.initials[said | upper] | lower if word.term in abridged and said | upper in choice_words.initials
      else said if said in verdict_words and (definition is named(verdict_words) or said is named(choice_words.verdicts | flatten) or not wrong) else '' }}
    own: "{{ ([definition] + wrong) | other_than if wrong and definition else [] }}"
    last: "{{ own[:4] | select('mentioning', choice_words.above) | list }}"
    # Its choices, where their order is fixed or no other row's answer may join them.
    options: >-
      {{ ((verdict_pairs[verdict_words.index(verdict) // 2] + wrong | map('clause')) | other_than(*choice_words.initials))[:4] if verdict
      else given[:4] | map('maths', has_sums, word.term) if keeps_order
      else own[:4] | other_than(*last) | shuffle('options', row, lot) + last if last or (is_closed or word.choice_b or word.choices) and own | length < 4 else [] }}
    spot: "{{ (options | map('lower')).index(verdict or definition | lower) if options else 0 }}"
    # A teacher's wrong answers are other definitions, unless they are far too short to be.
    among: >-
      {{ 'definition' if options or is_closed else 'answer' if not wrong or not definition else 'definition'
      if definition | length <= 2 * wrong | map('length') | max + 8 or turned else 'term' }}
    avoid: "{{ word.avoid | entries }}"
    family: "{{ family }}"
    # It is asked with its own choices. With those, questions that share an answer can share a test.
    is_set: "{{ is_closed or options | length > 0 or is_asked and own | length > 3 and family in shared_kin }}"
    marks: "{{ overlap.marks }}"
    group: "{{ overlap.group }}"
    is_broad: "{{ overlap.is_broad }}"
    # Entries with one number here answer the same clue. 3:30 am and 3:30 pm are kept apart, but are two clues, as are Co and CO.
    same_clue: "{{ term | meaning if sheets_turned else definition | meaning if definition is amount else definition if are_symbols else same_hint }}"
    # On a sheet, a pupil is given the `prompt`, and the answer is what is `written`.
    written: "{{ answer if sheets_turned else term }}"
    prompt: "{{ clue if sheets_turned else definition }}"
    spelt: "{{ written | spelling(every_article, articles_after) }}"
    # After a comma, a term goes on to its other forms, but an answer to the rest of itself.
    is_several: "{{ is_asked and written | entries | length > 1 }}"
pairs:
  for: entry in entries
  if: entry.clue or entry.picture
  columns:
    answer: "{{ entry.answer }}"
    clue: "{{ entry.clue }}"
    picture: "{{ entry.picture }}"
    term: "{{ entry.term }}"
    definition: "{{ entry.definition }}"
    family: "{{ entry.family }}"
    entry: "{{ entry }}"
open_pairs:
  for: entry in pairs | at('entry') | rejectattr('is_closed')
  columns:
    answer: "{{ entry.answer }}"
    clue: "{{ entry.clue }}"
    picture: "{{ entry.picture }}"
    term: "{{ entry.term }}"
    definition: "{{ entry.definition }}"
    family: "{{ entry.family }}"
    marks: "{{ entry.marks }}"
    by_colour: "{{ entry.by_colour }}"
    entry: "{{ entry }}"
# A question with no wrong answers of its own borrows three, or stays out of the quiz.
quizzable:
  for: entry in pairs | at('entry') if 'quiz' in asked_for else []
  if: wrong | length == 3 or wrong and (entry.options or entry.wrong and is_asked)
  columns:
    entry: "{{ entry }}"
    among: "{{ entry.among }}"
    right: "{{ entry.options[entry.spot] if entry.options else entry[among] }}"
    others: >-
      {{ open_pairs | lookalikes(entry, among, 6 if entry.wrong or entry.family in shared_kin else 3, 'others', entry.row, lot, clue='term' if among == 'definition' else 'clue', **lending)
      | map('maths', has_sums, entry.term) }}
    # A wrong answer that is the teacher's, or is made up, may be right for another entry of the family.
    rights: "{{ pairs | selectattr('family', 'eq', entry.family) | at(among) if entry.family in shared_kin else [right] }}"
    wrong: "{{ entry.options | other_than(right) or ((entry.wrong + others) | other_than(*rights))[:3] | shuffle('wrong', entry.row, lot) }}"
    is_even: "{{ not entry.options and wrong | length == 3 }}"
# A test asks these with their own choices. "All of the above" would have one letter in both versions.
set_questions:
  for: entry in entries
  if: entry.is_set and entry.definition not in entry.last and not entry.keeps_order
  columns:
    entry: "{{ entry }}"
# The entries that go into squares, and those whose example has the term in it.
spellable:
  for: entry in entries
  if: not entry.is_closed and not entry.is_several and sheets.crossword.letters[0] <= entry.spelt.letters | length <= sheets.crossword.letters[1]
  columns:
    entry: "{{ entry }}"
    has_clue: "{{ entry.clue != '' or entry.picture != '' }}"
# A sentence may have the second form of "petit / petite".
with_gaps:
  for: [entry in entries, "form in [entry.term] + entry.term.split('/')[1:] | reject('shorter', 4) | list"]
  if: around
  columns:
    entry: "{{ entry }}"
    # In its sentence, "el gato" may be "mi gato", and "alto/a" may be "alto".
    spelt: "{{ form | spelling(every_article, articles_after) }}"
    word: "{{ entry.term if loop.first and not spelt.article and entry.example | gapped(entry.term) else spelt.word }}"
    around: "{{ entry.example | gapped(word) }}"
    pattern: "{{ around | join('_') | folded | replace(',', '') }}"
# Two sentences that read alike around their gaps would each have two answers.
gappable:
  for: row in with_gaps | unique(attribute='entry.row') | unique(attribute='pattern')
  columns:
    entry: "{{ row.entry }}"
    word: "{{ row.word }}"
    around: "{{ row.around }}"

# The games and sheets that are asked for. `reason` says why one is left out.
wanted:
  for: id in asked_for
  columns:
    id: "{{ id }}"
    about: "{{ games[id] if id in games else sheets[id] }}"
    free_kinds: "{{ open_pairs | rejectattr('entry.is_set') | rejectattr('entry.is_broad') | at('entry.group') | unique | list | length }}"
    usable: >-
      {{ {'terms': terms | reject('in', closed) | list | length, 'bingo': bingo_kinds, 'pairs': paired, 'kinds': paired_kinds, 'examples': gappable | length,
      'choices': quizzable | length,
      'questions': set_questions | length + (free_kinds if free_kinds > 1 else 0),
      'spellings': spellable | length, 'clued spellings': spellable | selectattr('has_clue') | list | length}[about.needs] }}
    lacks: "{{ max(0, about.least - usable) }}"
    reason: >-
      {{ 'it does not suit a list of sums' if has_sums and about.no_sums
      else 'it suits only terms with definitions, unless you add a column called Avoid'
      if id == 'describe-it' and (has_glosses or has_numbers or is_quiz) and not words | selectattr('avoid') | list
      else 'it takes up to ' ~ about.most ~ ' terms' if about.most and terms | length > about.most
      else '' if not lacks
      else 'it needs example sentences that have the terms in them' if about.needs == 'examples' and not usable
      else 'its questions cannot lend each other wrong answers, so add a column called Wrong answers'
      if about.needs == 'choices' and is_asked and paired_kinds >= about.least
      else 'it does not suit questions that need their own choices' if closed and not open_pairs and about.needs not in ['choices', 'questions']
      else 'its ' ~ ('answers, here the definitions,' if sheets_turned else 'terms') ~ ' must be '
      ~ sheets.crossword.letters | join(' to ') ~ ' letters of an alphabet, with no digits' if 'spellings' in about.needs and not spellable
      else 'it needs a definition or a picture for each term' if about.needs not in ['terms', 'bingo', 'examples', 'spellings'] and not paired
      else 'it needs ' ~ lacks | plural('more term') ~ (about.of_a_kind if usable < terms | length else '')
      ~ (', not counting questions that need their own choices' if closed and about.needs != 'questions' else '') }}
made:
  for: game in wanted
  if: game.id in games and not game.reason
  columns:
    id: "{{ game.id }}"
    name: "{{ game.about.name }}"
    strict: "{{ game.id in games and game.about.strict }}"
sheets_made:
  for: sheet in wanted
  if: sheet.id in sheets and not sheet.reason
  columns:
    id: "{{ sheet.id }}"
    name: "{{ sheet.about.name }}"

calls:
  for: row in called_rows
  columns:
    call: "{{ loop.index }}"
    entry: "{{ entries[row] }}"
    # "Red" alone would fit an apple too.
    said: "{{ entry.answer ~ labels.patch if picture_bingo and mixes_colours and entry.picture in patches else entry.answer }}"
uncalled:
  for: entry in entries | rejectattr('is_closed') | rejectattr('row', 'in', calls | at('entry.row'))
  columns:
    entry: "{{ entry }}"
    has_twin: "{{ entry.picture != '' or not picture_bingo }}"
# A square holds the number of the call that crosses it out, or 0 if it is free.
# Nobody wins before two fifths of the list have been heard, if their hand allows it.
bingo_cards:
  for: >-
    grid in calls | at('call') | hands(players, squares, 'bingo', lot) | call_grids(side, calls | length * 2 // 5, 'card', lot)
    | shuffle('holders', lot) if 'bingo' in made | at('id') else []
  columns:
    card: "{{ loop.index }}"
    squares: "{{ grid.squares }}"
    wins_on: "{{ grid.wins_on }}"
    line: "{{ grid.line }}"
bingo_uses:
  for: count in bingo_cards | at('squares') | tally(calls | at('call'))
  columns:
    cards: "{{ count }}"

# Enough sets for every table, or for every player of the loop, and to use every term.
sets:
  for: id in ['memory', 'loop', 'dominoes'] | select('in', made | at('id'))
  columns:
    id: "{{ id }}"
    usable: "{{ open_pairs | rejectattr('entry.is_broad') | list }}"
    dealt: "{{ usable | length }}"
    rounds: "{{ (dealt / games[id].deal[kind]) | ceil }}"
    size: "{{ min(paired_kinds, (dealt / rounds) | ceil if id == 'loop' else games[id].deal[kind]) }}"
    hands: "{{ usable | hands((players / size) | ceil if id == 'loop' else tables, size, id, lot, apart='marks', every=true) }}"
    count: "{{ hands | length }}"
hands:
  for: [game in sets, hand in game.hands]
  columns:
    game: "{{ game.id }}"
    set: "{{ loop.index }}"
    order: "{{ hand }}"
    entry_rows: "{{ hand | at('entry.row') }}"
    answers: "{{ hand | map(attribute='answer') | list }}"
memory_cards:
  for:
    - hand in hands | selectattr('game', 'eq', 'memory')
    - spot in range(2 * hand.order | length) | shuffle('memory', hand.set, lot)
  columns:
    set: "{{ hand.set }}"
    pair: "{{ hand.order[spot // 2] }}"
    shows: "{{ 'clue' if spot is odd else 'answer' }}"
# Loop cards and dominoes each hold one answer and the clue to the next. They print out of order.
links:
  for:
    - hand in hands | rejectattr('game', 'eq', 'memory')
    - spot in range(hand.order | length) | shuffle('links', hand.game, hand.set, lot)
  columns:
    game: "{{ hand.game }}"
    set: "{{ hand.set }}"
    has: "{{ hand.order[spot] }}"
    asks: "{{ hand.order[(spot + 1) % (hand.order | length)] }}"
    starts: "{{ spot == 0 }}"
    in_key: "{{ hand.answers }}"

quiz_key:
  for: >-
    row, turn in zip(quizzable | selectattr('is_even') | shuffle('letters', lot) + quizzable | rejectattr('is_even') | list, range(paired))
    | shuffle('quiz', lot) if 'quiz' in made | at('id') else []
  columns:
    question: "{{ loop.index }}"
    entry: "{{ row.entry }}"
    is_even: "{{ row.is_even }}"
    spot: "{{ entry.spot if entry.options else (turn + seed) % 4 % (row.wrong | length + 1) }}"
    letter: "{{ labels.letters[spot] }}"
    asked: "{{ entry.term if row.among == 'definition' else entry.clue }}"
    right: "{{ row.right }}"
    wrong: "{{ row.wrong }}"
# The cards are told nothing of which choice is right.
quiz_cards:
  for: row in quiz_key
  columns:
    question: "{{ row.question }}"
    asked: "{{ row.asked }}"
    picture: "{{ row.entry.picture if asked == row.entry.clue else '' }}"
    choices: "{{ row.wrong | inserted(row.right, row.spot) }}"
quiz_letters:
  for: count in quiz_key | selectattr('is_even') | at('letter') | tally(labels.letters)
  columns:
    cards: "{{ count }}"
answer_sheets:
  for: questions in quiz_key | at('question') | batch(120)
  columns:
    copies: "{{ players }}"
    questions: "{{ questions }}"

describe_cards:
  for: entry in entries | rejectattr('is_closed')
  columns:
    answer: "{{ entry.answer }}"
    avoid: "{{ entry.avoid or ([] if has_glosses else entry.clue | telling_words(4, small + answer | words)) }}"
    entry: "{{ entry }}"
