# The six sheets to write on. Each is named as its part is in kit.yaml, and has keys as in games.yaml.
#   a-side    the most terms on one sheet. A longer list gets more sheets.
study-list:
  name: Study list
  least: 1
  needs: pairs
  of-a-kind: " with a definition"
  most: &most 200
  no-sums: false
match-up:
  name: Match-up
  least: 3
  needs: kinds
  of-a-kind: " with a definition of its own"
  most: *most
  no-sums: false
  a-side: 20
gap-fill:
  name: Gap-fill
  least: 3
  needs: examples
  of-a-kind: " with an example sentence that has the term in it"
  most: *most
  no-sums: true
  a-side: 20
test:
  name: Test
  least: 4
  needs: kinds
  of-a-kind: " with a definition of its own"
  most: *most
  no-sums: false
  a-side: 20
crossword:
  name: Crossword
  least: 4
  needs: clued spellings
  of-a-kind: " that has a clue and goes into squares"
  most: *most
  no-sums: true
  a-side: 30
  # The shortest and the longest term, in both puzzles.
  letters: [2, 22]
  # The most squares across and down.
  grid: [25, 22]
word-search:
  name: Word search
  least: 4
  needs: spellings
  of-a-kind: " that goes into squares"
  most: *most
  no-sums: true
  a-side: 20
