# Every game is dealt here, once, so that the cards, the call sheet and the key cannot disagree.

# A player is given the `clue`, with any picture, and finds the `answer`.
entries:
  for: word in words
  columns:
    term: "{{ word.term }}"
    definition: "{{ word.definition }}"
    answer: "{{ word.definition if turned and word.definition else word.term }}"
    clue: "{{ word.term if turned and word.definition else word.definition }}"
    picture: "{{ word.picture }}"
    example: "{{ word.example }}"
    wrong: "{{ word.wrong | entries + [word.wrong_1, word.wrong_2, word.wrong_3] | select | list }}"
    avoid: "{{ word.avoid | entries }}"
pairs:
  for: entry in entries
  if: entry.clue or entry.picture
  columns:
    answer: "{{ entry.answer }}"
    clue: "{{ entry.clue }}"
    picture: "{{ entry.picture }}"
    entry: "{{ entry }}"

# The games that are asked for, and how many terms each still lacks.
wanted:
  for: id in (games | select('in', selected) | list or games | list)
  columns:
    id: "{{ id }}"
    lacks: "{{ max(0, games[id].least - (paired if games[id].paired else words | length)) }}"
    reason: >-
      {{ 'it needs a definition or a picture for each term' if games[id].paired and not paired
      else 'it needs ' ~ lacks | plural('more term') ~ (' with a definition' if games[id].paired and paired < words | length else '') }}
made:
  for: game in wanted
  if: not game.lacks
  columns:
    id: "{{ game.id }}"
    name: "{{ games[id].name }}"
    strict: "{{ games[id].strict }}"

calls:
  for: entry in entries | shuffle('calls')
  columns:
    call: "{{ loop.index }}"
    entry: "{{ entry }}"
# A square holds the number of the call that crosses it out, or 0 if it is free.
# Nobody wins before two fifths of the list have been heard, if their hand allows it.
bingo_cards:
  for: >-
    grid in calls | at('call') | hands(players, squares, 'bingo') | call_grids(side, calls | length * 2 // 5, 'card')
    if 'bingo' in made | at('id') else []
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
    rounds: "{{ (paired / games[id].deal[kind]) | ceil }}"
    size: "{{ (paired / rounds) | ceil if id == 'loop' else min(paired, games[id].deal[kind]) }}"
    count: "{{ max(rounds, (players / size) | ceil if id == 'loop' else tables) }}"
hands:
  for: [game in sets, "hand in pairs | hands(game.count, game.size, game.id)"]
  columns:
    game: "{{ game.id }}"
    set: "{{ loop.index }}"
    order: "{{ hand }}"
    answers: "{{ hand | map(attribute='answer') | list }}"
memory_cards:
  for:
    - hand in hands | selectattr('game', 'eq', 'memory')
    - spot in range(2 * hand.order | length) | shuffle('memory', hand.set)
  columns:
    set: "{{ hand.set }}"
    pair: "{{ hand.order[spot // 2] }}"
    shows: "{{ 'clue' if spot is odd else 'answer' }}"
# Loop cards and dominoes each hold one answer and the clue to the next. They print out of order.
links:
  for:
    - hand in hands | rejectattr('game', 'eq', 'memory')
    - spot in range(hand.order | length) | shuffle('links', hand.game, hand.set)
  columns:
    game: "{{ hand.game }}"
    set: "{{ hand.set }}"
    has: "{{ hand.order[spot] }}"
    asks: "{{ hand.order[(spot + 1) % (hand.order | length)] }}"
    starts: "{{ spot == 0 }}"
    in_key: "{{ hand.answers }}"

quiz_key:
  for: >-
    pair, turn in zip(pairs | shuffle('quiz'), range(paired) | shuffle('letters'))
    if 'quiz' in made | at('id') else []
  columns:
    question: "{{ loop.index }}"
    spot: "{{ (turn + seed) % 4 }}"
    letter: "{{ labels.letters[spot] }}"
    entry: "{{ pair.entry }}"
    # A teacher's wrong answers are other definitions, unless they are far too short to be.
    among: >-
      {{ 'answer' if not entry.wrong or not entry.definition else 'definition'
      if entry.definition | length <= 2 * entry.wrong | map('length') | max + 8 or turned else 'term' }}
    asked: "{{ entry.term if among == 'definition' else entry.clue }}"
    right: "{{ entry[among] }}"
    others: "{{ pairs | sample(8, 'others', question) | map(attribute='entry.' ~ among) | select }}"
    wrong: "{{ ((entry.wrong + others) | other_than(right))[:3] | shuffle('wrong', question) }}"
# The cards are told nothing of which choice is right.
quiz_cards:
  for: row in quiz_key
  columns:
    question: "{{ row.question }}"
    asked: "{{ row.asked }}"
    picture: "{{ row.entry.picture if asked == row.entry.clue else '' }}"
    choices: "{{ row.wrong | inserted(row.right, row.spot) }}"
quiz_letters:
  for: count in quiz_key | at('letter') | tally(labels.letters)
  columns:
    cards: "{{ count }}"
answer_sheets:
  for: [player in range(players), "questions in quiz_key | at('question') | batch(120)"]
  columns:
    player: "{{ player }}"
    questions: "{{ questions }}"

describe_cards:
  for: entry in entries
  columns:
    answer: "{{ entry.answer }}"
    avoid: "{{ entry.avoid or entry.clue | telling_words(4, small + answer | words) }}"
    entry: "{{ entry }}"
