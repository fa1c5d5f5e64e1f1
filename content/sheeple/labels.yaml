# The few words printed on the cards, the standees and the board.
forward: Forward
back: Back
category:
  name: Category
  heading: Pick one!
  heading-alone: Make a list!
  example: such as
  blue: lamb-friendly
  red: grown-up
pun:
  name: Pun
standee:
  snip: Snip the slits
  fold: Fold and slot
board:
  start: Start
  finish: Finish
  victory: Victory track
  forward: Read it out. Trot on!
  back: Read it out. Go back.
  face: Draw a pun card.
