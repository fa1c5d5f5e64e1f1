# The six sheets to write on. Each is named as its part is in kit.yaml, and has keys as in games.yaml.
#   a-side    the most terms on one sheet. A longer list gets more sheets.
#   about     its line on the page Start here
#   says      its instruction to a pupil. The clues of a list are `meanings`, `partners` such as dates or translations, `pictures`, `questions` or `sums`.
study-list:
  name: Study list
  colour: amber
  about: Pupils fold it down the middle and test themselves.
  says: Fold on the broken line. Say what is on the hidden half. Tick a box each time you are right.
  least: 1
  needs: pairs
  of-a-kind: " with a definition"
  most: &most 200
  no-sums: false
match-up:
  name: Match-up
  colour: teal
  about: Pupils write a letter beside each answer.
  says: &match
    meanings: Find the meaning of each word. Write its letter in the box.
    partners: Find the match for each one. Write its letter in the box.
    pictures: Find the picture for each word. Write its letter in the box.
    questions: Find the question for each answer. Write its letter in the box.
    sums: Work out each question on the right. Write its letter in the box beside its answer.
  least: 3
  needs: kinds
  of-a-kind: " with a definition of its own"
  most: *most
  no-sums: false
  a-side: 20
  # The most entries that share a line.
  a-line: 3
gap-fill:
  name: Gap-fill
  colour: pink
  about: Your example sentences, with a word bank.
  says: Fill each gap from the word bank. Cross off each word as you use it.
  least: 3
  needs: examples
  of-a-kind: " with an example sentence that has the term in it"
  most: *most
  no-sums: true
  a-side: 20
test:
  name: Test
  colour: green
  about: Give versions A and B to neighbours.
  says: Work on your own. Try every question.
  sections:
    match: *match
    choose: Draw a ring round the letter of the right answer.
    write: Write the answer on the line.
  least: 4
  needs: questions
  of-a-kind: " with a definition of its own"
  most: *most
  no-sums: false
  a-side: 20
crossword:
  name: Crossword
  colour: blue
  about: Pupils spell each term from its clue.
  says: Solve each clue. Write one letter in each square. The ( ) says how many letters.
  # The side of a square, in points: 6.5 mm at the least.
  square: [18.5, 30]
  least: 4
  needs: clued spellings
  of-a-kind: " with a clue and a spelling that fits squares"
  most: *most
  no-sums: true
  a-side: 30
  # Sentences and pictures take more room than translations.
  a-side-of-long-clues: 24
  # The shortest and the longest term, in both puzzles.
  letters: [2, 22]
  # The most squares across and down.
  grid: [25, 22]
word-search:
  name: Word search
  colour: purple
  about: Each term is hidden once.
  says:
    terms: Find each bold word, and ring it.
    definitions: Solve each clue, and ring the word.
  ways:
    easy: Words run across → and down ↓.
    hard: Words run any way, even backwards or on a slant.
  square: [17, 32]
  least: 4
  needs: spellings
  of-a-kind: " with a spelling that fits squares"
  most: *most
  no-sums: true
  a-side: 20
