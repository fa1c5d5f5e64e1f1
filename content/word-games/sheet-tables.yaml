# Every sheet to write on is dealt here, once, so that it cannot disagree with its key.
# Entries of one family share a sheet only where each clue still has one answer. Those of one `kind` never do.

sheet_pairs:
  for: entry in open_pairs | at('entry') if sheets_made else []
  columns:
    answer: "{{ entry.written }}"
    clue: "{{ entry.prompt }}"
    answers: "{{ [answer] }}"
    clues: "{{ [clue] }}"
    picture: "{{ entry.picture }}"
    wrong: "{{ entry.wrong if entry[entry.among] == answer else [] }}"
    same_clue: "{{ entry.same_clue }}"
    family: "{{ entry.family }}"
    marks: "{{ entry.marks }}"
    by_colour: "{{ entry.by_colour }}"
    has_options: "{{ entry.options | length > 0 }}"
    is_set: "{{ entry.is_set }}"
sheet_questions:
  for: entry in set_questions | at('entry') if sheets_made else []
  columns:
    answer: "{{ entry.options[entry.spot] if entry.options else entry.definition }}"
    clue: "{{ entry.term }}"
    picture: "{{ entry.picture }}"
    wrong: "{{ (entry.options or entry.own[:4]) | other_than(answer) }}"
    has_options: "{{ entry.options | length > 0 }}"
    # However many are true, each is a question of its own.
    family: "{{ -entry.row }}"
    marks: "{{ family }}"
    is_set: true

# Answers to one clue share a line, as in "ser or estar", and so do the clues to one answer.
match_families:
  for: family, members in sheet_pairs | groupby('family')
  columns:
    members: "{{ members }}"
    is_one_answer: "{{ members | at('answer') | other_than | length == 1 or families(members | at('answer'), articles=noun_articles, plurals=is_quiz) | max == 1 and sheets_turned }}"
    clues: "{{ members | at('clue') | unique | list }}"
    briefest: "{{ (zip(clues | map('length'), clues) | sort | first)[1] }}"
    can_share: >-
      {{ members | map(attribute='picture') | unique | list | length == 1 and (is_one_answer or clues | length == 1
      or are_translations and (clues | length == 2 or members | at('same_clue') | unique | list | length == 1)
      or not has_sums and not clues | reject('mentioning', briefest) | list) }}
match_pairs:
  for: [each in match_families, line in each.members | batch(sheets.match_up.a_line if each.can_share else 1)]
  columns:
    answers: "{{ line | at('answer') | unique(case_sensitive=true) | list }}"
    clues: "{{ line | at('clue') | unique | list }}"
    picture: "{{ line[0].picture }}"
    family: "{{ line[0].family }}"
    marks: "{{ line[0].marks }}"
# Beside each of `pairs` stands the clue of the one in `beside`, under the next letter.
match_ups:
  for: >-
    pile in match_pairs | piles(sheets.match_up.a_side, 'match-up', lot, apart='family') | map('topped_up', 3, match_pairs, 'family')
    if 'match-up' in sheets_made | at('id') else []
  columns:
    sheet: "{{ loop.index }}"
    pairs: "{{ pile }}"
    beside: "{{ pile | displaced(1, 'match-up', sheet, lot) }}"
    # Of two that overlap, one has its letter given, which leaves the other one right letter.
    open: "{{ pile | kept_apart('marks') | at('family') }}"
match_up_lines:
  for: [page in match_ups, "pair, other in zip(page.pairs, page.beside)"]
  columns:
    sheet: "{{ page.sheet }}"
    number: "{{ loop.index }}"
    pair: "{{ pair }}"
    letter: "{{ labels.alphabet[loop.index0] }}"
    beside: "{{ other }}"
    right: "{{ labels.alphabet[(page.beside | at('family')).index(pair.family)] }}"
    given: "{{ '' if pair.family in page.open else right }}"

# Where two words of a family could fill a gap, it gives the `start` of its own.
gap_families:
  for: >-
    family, rows_of in zip(families(gappable | at('entry.group'), gappable | at('word')), gappable) | groupby(0)
    if sheets_made else []
  columns:
    family: "{{ family }}"
    members: "{{ rows_of | map('last') }}"
    spellings: "{{ members | at('word') | other_than }}"
    can_share: "{{ spellings | length == 1 or '' not in spellings | map('opening', spellings) }}"
gaps:
  for: [each in gap_families, row in each.members]
  columns:
    word: "{{ row.word }}"
    around: "{{ row.around }}"
    picture: "{{ row.entry.picture }}"
    # In a language lesson, many words would suit "My … is ten".
    cue: "{{ row.entry.definition if are_translations else '' }}"
    start: "{{ word | opening(each.spellings) if each.can_share else '' }}"
    asks: "{{ each.family }}:{{ start | lower }}"
    kind: "{{ -row.entry.row if each.can_share else each.family }}"
gap_fills:
  for: >-
    pile in gaps | piles(sheets.gap_fill.a_side, 'gap-fill', lot, apart='kind') | map('topped_up', 3, gaps, 'kind')
    if 'gap-fill' in sheets_made | at('id') else []
  columns:
    sheet: "{{ loop.index }}"
    gaps: "{{ pile }}"
    bank: "{{ pile | at('word') | sort }}"
    is_clear: "{{ pile | unique(attribute='asks') | list | length == pile | at('word') | other_than | length }}"

# Both versions ask the same terms in the same way. No question has the same answer in both.
test_pairs:
  for: >-
    pair in ((sheet_pairs | rejectattr('is_set') | list + sheet_questions) | shuffle('test', lot) | kept_apart('marks'))[:sheets.test.a_side]
    if 'test' in sheets_made | at('id') else []
  columns:
    pair: "{{ pair }}"
    lent: >-
      {{ sheet_pairs | lookalikes(pair, 'answer', 3, 'test', pair.family, lot, clue='clue', **lending)
      if not pair.is_set else [] }}
    lacks_choices: "{{ not pair.is_set and (pair.wrong + lent) | other_than(pair.answer) | length < 3 }}"
    # Of those that lack them, the shortest answers come last, and are written.
    place: "{{ 1 / (1 + pair.answer | length) if lacks_choices else 0 }}"
test_terms:
  for: pair, place in zip(test_pairs | at('pair'), test_pairs | at('place')) | rejectattr('0.is_set') | sort(attribute=1)
  # One term alone would have the same answer in both.
  if: loop.length > 1
  columns:
    # Two fifths are matched and three tenths written, where that makes a section.
    matched: "{{ 0 if loop.length < 7 else (0.4 * loop.length) | round }}"
    written: "{{ loop.length if loop.length < 4 else max(2, (0.3 * loop.length) | round) }}"
    after: "{{ loop.length - loop.index }}"
    section: "{{ 'choose' if not place and after >= matched + written else 'match' if matched and after >= written else 'write' }}"
    pair: "{{ pair }}"
test_sections:
  for: ["version in ['A', 'B']", "section in ['match', 'choose', 'write']"]
  columns:
    version: "{{ version }}"
    section: "{{ section }}"
    shift: "{{ 1 if version == 'A' else 2 }}"
    dealt: >-
      {{ test_terms | selectattr('section', 'eq', section) | at('pair')
      + (test_pairs | at('pair') | selectattr('is_set') | list if section == 'choose' else []) }}
    # Each question has three choices of its own, in any order.
    has_threes: >-
      {{ not dealt | rejectattr('has_options') | list and dealt | map(attribute='wrong') | map('length') | unique | list == [2]
      and not dealt | at('wrong') | select('mentioning', choice_words.above) | list }}
    pairs: "{{ dealt if version == 'A' else dealt | displaced(1, 'order', section, lot) }}"
    beside: "{{ pairs | displaced(shift, 'test', lot) }}"
# `right` is a letter, or in the section "write" every answer that is accepted.
test_questions:
  for: [part in test_sections, "pair, other in zip(part.pairs, part.beside)"]
  columns:
    version: "{{ part.version }}"
    section: "{{ part.section }}"
    number: "{{ rows | selectattr('version', 'eq', version) | list | length + 1 }}"
    pair: "{{ pair }}"
    letter: "{{ labels.alphabet[loop.index0] }}"
    beside: "{{ other }}"
    given: ""
    # It is odd in one version and even in the other, so it differs among two choices too.
    spot: "{{ ((range(loop.length) | shuffle('spots', lot))[loop.index0] + part.shift + seed) % (3 if part.has_threes else 2 if pair.has_options else 4) }}"
    # Where it can be helped, no choice spells out a word that is to be written.
    unwritten: "{{ sheet_pairs | rejectattr('family', 'in', test_terms | selectattr('section', 'eq', 'write') | at('pair.family')) | list }}"
    others: >-
      {{ (unwritten | lookalikes(pair, 'answer', 3, 'test', pair.family, lot, clue='clue', **lending)
      + (test_pairs | selectattr('pair.family', 'eq', pair.family) | first).lent) | map('maths', has_sums, pair.clue)
      if section == 'choose' and not pair.is_set else [] }}
    rights: "{{ sheet_pairs | selectattr('family', 'eq', pair.family) | at('answer') }}"
    choices: >-
      {{ (pair.wrong if pair.has_options else ((pair.wrong + others) | other_than(*rights))[:3] | shuffle(version, number, lot))
      | inserted(pair.answer, spot) if section == 'choose' else [] }}
    # "Dog" may be le chien or la chienne, but "dog (female)" rules one out.
    accepted: >-
      {{ sheet_pairs | selectattr('same_clue', 'eq', pair.same_clue) | list + (sheet_pairs | selectattr('family', 'eq', pair.family)
      | selectattr('clue', 'mentioning', pair.clue) | list if not are_symbols and not sheets_turned and pair.clue is not amount else []) if section == 'write' else [] }}
    right: >-
      {{ labels.alphabet[(part.beside | at('family')).index(pair.family)] if section == 'match'
      else labels.letters[spot] if section == 'choose'
      else accepted | at('answer') | other_than(pair.answer) | inserted(pair.answer, 0) }}

# Words of a family are told apart by their lengths, or else by the `start` that the clue gives.
puzzle_families:
  for:
    - family, rows_of in spellable | groupby('entry.group') if sheets_made else []
    - lengths, members in rows_of | groupby('entry.spelt.lengths')
  columns:
    members: "{{ members }}"
    spellings: "{{ members | at('entry.spelt.word') | other_than }}"
    can_share: "{{ spellings | length == 1 or '' not in spellings | map('opening', spellings) }}"
puzzle_words:
  for: [each in puzzle_families, row in each.members]
  columns:
    entry: "{{ row.entry }}"
    has_clue: "{{ row.has_clue }}"
    letters: "{{ entry.spelt.letters }}"
    start: "{{ entry.spelt.word | opening(each.spellings) if each.can_share else '' }}"
    # About how much of the page's height its clue takes, in points.
    depth: "{{ 1.3 + (7.3 if longest_prompt <= 24 else 6.4) * (((clue_scale * entry.prompt | length + 10) / 47) | ceil + (1 if entry.picture else 0)) if definitions else 13 }}"
    kind: "{{ -entry.row if each.can_share else entry.group }}"
# A grid `is_extra` if it holds the terms that did not fit the one before it. The two are one `puzzle`.
crossword_grids:
  for:
    - >-
      pile in puzzle_words | selectattr('has_clue') | piles(sheets.crossword['a-side' if longest_prompt <= 24 else 'a-side-of-long-clues'],
      'crossword', lot, apart='kind')
      | map('topped_up', 4, puzzle_words | selectattr('has_clue') | list, 'kind') if 'crossword' in sheets_made | at('id') else []
    - grid in pile | crosswords(sheets.crossword.grid[0], sheets.crossword.grid[1], 'crossword', lot)
  columns:
    sheet: "{{ rows | length + 1 }}"
    is_extra: "{{ not loop.first }}"
    puzzle: "{{ rows[-1].puzzle if is_extra else rows | rejectattr('is_extra') | list | length + 1 }}"
    grid: "{{ grid }}"
crosswords:
  for: number, grids in crossword_grids | groupby('puzzle')
  columns:
    number: "{{ number }}"
    grids: "{{ grids }}"
    # About how much of the page's height its clues take, in points.
    taken: "{{ (grids | at('grid.across') + grids | at('grid.down')) | at('record.depth') | sum + (65 if definitions else 110) * grids | length }}"
    fits: "{{ taken + 92 + sheets.crossword.square[0] * grids | at('grid.height') | sum < paper.height }}"
extra_words:
  for: [row in crossword_grids | selectattr('is_extra'), clue in row.grid.across + row.grid.down]
  columns:
    term: "{{ clue.record.entry.term }}"
# A term with two meanings is hidden once. "El papa" and "la papa" would be found in the same squares.
search_terms:
  for: word in puzzle_words | unique(attribute='entry.written')
  columns:
    word: "{{ word }}"
    kind: "{{ word.kind if settings.search_clues == 'definitions' else '' }}"
search_words:
  for: word, kind in zip(search_terms | at('word'), families(search_terms | at('kind'), search_terms | at('word.letters')))
  columns:
    entry: "{{ word.entry }}"
    letters: "{{ word.letters }}"
    start: "{{ word.start }}"
    depth: "{{ word.depth }}"
    kind: "{{ kind }}"
word_search_grids:
  for:
    - >-
      pile in search_words | piles(sheets.word_search.a_side, 'word-search', lot, apart='kind')
      | map('topped_up', 4, search_words, 'kind') if 'word-search' in sheets_made | at('id') else []
    - grid in pile | word_searches(settings.word_search == 'easy', rude_words | join(' ') | words, 'word-search', lot)
  columns:
    sheet: "{{ rows | length + 1 }}"
    is_extra: "{{ not loop.first }}"
    puzzle: "{{ rows[-1].puzzle if is_extra else rows | rejectattr('is_extra') | list | length + 1 }}"
    grid: "{{ grid }}"
