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
