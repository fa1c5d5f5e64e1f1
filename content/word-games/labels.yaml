# The words that are printed on the cards.
name: Name
card: Card
set: Set
start: Start
score: Score
avoid: Do not say
avoid-nothing: Describe it, but do not say it.
letters: [A, B, C, D]
alphabet: ABCDEFGHIJKLMNOPQRSTUVWXYZ
version: Version
across: Across
down: Down
further-grid: One more grid
word-bank: Word bank
picture-clue: A picture clue
or: or
begun: Some words are begun for you.
done: {one: One is done for you., some: Some are done for you.}
colours: Tell the players that a colour goes with its plain patch, and not with a thing of that colour.
patch: ", the plain patch"
no-spaces: Leave out spaces.
call: Call
question: Question
answer: Answer
# The first slide of each set.
ready:
  bingo: Cross out the answer if it is on your card.
  quiz: Choose A, B, C or D.
# A list whose second column has one of these headers.
opposites:
  headers: [opposite, opposites, antonym, antonyms]
  title: Opposites
  says: Each word goes with its opposite.
