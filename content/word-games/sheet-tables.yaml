# Every sheet to write on is dealt here, once, so that it cannot disagree with its key.
# No two entries of one family are on one sheet.

sheet_pairs:
  for: entry in pairs | at('entry') if sheets_made else []
  columns:
    answer: "{{ entry.written }}"
    clue: "{{ entry.prompt }}"
    picture: "{{ entry.picture }}"
    wrong: "{{ entry.wrong if entry[entry.among] == answer else [] }}"
    same_clue: "{{ entry.same_clue }}"
    family: "{{ entry.family }}"

# Beside each of `pairs` stands the clue of the one in `beside`, under the next letter.
match_ups:
  for: >-
    pile in sheet_pairs | piles(sheets.match_up.a_side, 'match-up', lot, apart='family') | map('topped_up', 3, sheet_pairs, 'family')
    if 'match-up' in sheets_made | at('id') else []
  columns:
    sheet: "{{ loop.index }}"
    pairs: "{{ pile }}"
    beside: "{{ pile | displaced(1, 'match-up', sheet, lot) }}"
match_up_lines:
  for: [page in match_ups, "pair, other in zip(page.pairs, page.beside)"]
  columns:
    sheet: "{{ page.sheet }}"
    number: "{{ loop.index }}"
    pair: "{{ pair }}"
    letter: "{{ labels.alphabet[loop.index0] }}"
    beside: "{{ other }}"
    right: "{{ labels.alphabet[(page.beside | at('family')).index(pair.family)] }}"

gaps:
  for: row, family in zip(gappable, families(gappable | at('entry.family'), gappable | at('word')))
  columns:
    word: "{{ row.word }}"
    around: "{{ row.around }}"
    picture: "{{ row.entry.picture }}"
    family: "{{ family }}"
gap_fills:
  for: >-
    pile in gaps | piles(sheets.gap_fill.a_side, 'gap-fill', lot, apart='family') | map('topped_up', 3, gaps, 'family')
    if 'gap-fill' in sheets_made | at('id') else []
  columns:
    sheet: "{{ loop.index }}"
    gaps: "{{ pile }}"
    bank: "{{ pile | at('word') | sort }}"

# Both versions ask the same terms in the same way. No question has the same answer in both.
test_terms:
  for: >-
    pair in (sheet_pairs | shuffle('test', lot) | unique(attribute='family') | list)[:sheets.test.a_side]
    if 'test' in sheets_made | at('id') else []
  columns:
    # Two fifths are matched and three tenths written, where that makes a section.
    matched: "{{ 0 if loop.length < 7 else (0.4 * loop.length) | round }}"
    written: "{{ max(2, (0.3 * loop.length) | round) }}"
    section: "{{ 'match' if loop.index <= matched else 'write' if loop.index > loop.length - written else 'choose' }}"
    pair: "{{ pair }}"
test_sections:
  for: ["version in ['A', 'B']", "section in ['match', 'choose', 'write']"]
  columns:
    version: "{{ version }}"
    section: "{{ section }}"
    shift: "{{ 1 if version == 'A' else 2 }}"
    dealt: "{{ test_terms | selectattr('section', 'eq', section) | at('pair') }}"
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
    spot: "{{ ((range(loop.length) | shuffle('spots', lot))[loop.index0] + 2 * part.shift + seed) % 4 }}"
    # Where it can be helped, no choice spells out a word that is to be written.
    unwritten: "{{ sheet_pairs | rejectattr('family', 'in', test_terms | selectattr('section', 'eq', 'write') | at('pair.family')) | list }}"
    others: >-
      {{ (unwritten if unwritten | at('family') | unique | list | length > 3 else sheet_pairs)
      | lookalikes(pair, 'answer', 3, 'test', pair.family, lot, apart='family') if section == 'choose' else [] }}
    rights: "{{ sheet_pairs | selectattr('family', 'eq', pair.family) | at('answer') }}"
    choices: >-
      {{ ((pair.wrong + others) | other_than(*rights))[:3] | shuffle(version, number, lot)
      | inserted(pair.answer, spot) if section == 'choose' else [] }}
    # "Dog" may be le chien or la chienne, but "dog (female)" rules one out.
    same: "{{ 'clue' if '(' in pair.clue and not sheets_turned else 'same_clue' }}"
    right: >-
      {{ labels.alphabet[(part.beside | at('family')).index(pair.family)] if section == 'match'
      else labels.letters[spot] if section == 'choose'
      else sheet_pairs | selectattr(same, 'eq', pair[same]) | at('answer') | other_than(pair.answer) | inserted(pair.answer, 0) }}

# "El papa" and "la papa" would fill the same squares.
puzzle_words:
  for: row, family in zip(spellable, families(spellable | at('entry.family'), spellable | at('entry.spelt.letters')))
  columns:
    entry: "{{ row.entry }}"
    has_clue: "{{ row.has_clue }}"
    letters: "{{ entry.spelt.letters }}"
    # About how much of the page's height its clue takes, in points.
    depth: "{{ 1.3 + (7.3 if longest_prompt <= 24 else 6.4) * (((clue_scale * entry.prompt | length + 10) / 47) | ceil + (1 if entry.picture else 0)) if definitions else 13 }}"
    family: "{{ family }}"
# A grid `is_extra` if it holds the terms that did not fit the one before it. The two are one `puzzle`.
crossword_grids:
  for:
    - >-
      pile in puzzle_words | selectattr('has_clue') | piles(sheets.crossword['a-side' if longest_prompt <= 24 else 'a-side-of-long-clues'],
      'crossword', lot, apart='family')
      | map('topped_up', 4, puzzle_words | selectattr('has_clue') | list, 'family') if 'crossword' in sheets_made | at('id') else []
    - grid in pile | crosswords(sheets.crossword.grid[0], sheets.crossword.grid[1], 'crossword', lot)
  columns:
    sheet: "{{ rows | length + 1 }}"
    is_extra: "{{ not loop.first }}"
    puzzle: "{{ rows[-1].puzzle if is_extra else rows | rejectattr('is_extra') | list | length + 1 }}"
    grid: "{{ grid }}"
extra_words:
  for: [row in crossword_grids | selectattr('is_extra'), clue in row.grid.across + row.grid.down]
  columns:
    term: "{{ clue.record.entry.term }}"
# Where the terms themselves are given, two with one meaning may share a grid.
word_search_grids:
  for:
    - >-
      pile in puzzle_words | piles(sheets.word_search.a_side, 'word-search', lot, apart=search_apart)
      | map('topped_up', 4, puzzle_words, search_apart) if 'word-search' in sheets_made | at('id') else []
    - grid in pile | word_searches(settings.word_search == 'easy', rude_words | join(' ') | words, 'word-search', lot)
  columns:
    sheet: "{{ rows | length + 1 }}"
    is_extra: "{{ not loop.first }}"
    puzzle: "{{ rows[-1].puzzle if is_extra else rows | rejectattr('is_extra') | list | length + 1 }}"
    grid: "{{ grid }}"
