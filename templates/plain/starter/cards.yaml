# One entry for each card. "copies" repeats it; "id" is its number, which stays when you add others.
# Put quotes around a text that holds ": " or " #".
- id: 1
  name: Lantern
  text: Look at the top card of the deck.
  points: 1
  copies: 4
- id: 2
  name: Compass
  text: Swap a card with any player.
  points: 2
  copies: 3
- id: 3
  name: Comet
  text: Take another turn.
  points: 5
  copies: 2
