# The seven games. Each is named as its part is in kit.yaml.
#   least     the shortest list that makes the game
#   needs     what counts towards that: terms, pairs (with a clue), kinds (pairs, one of each family) or bingo calls.
#             A quiz needs choices: kinds, unless every question brings its own. A test needs questions.
#   of-a-kind how to ask for more of those
#   most      the longest list, or 0 for any
#   no-sums   it does not suit a list of sums
#   strict    a text must fit the tightest card
#   sizes     of a card, in points. Each fills a sheet of Letter or A4, and is the least that holds
#             a list of its kind: brief or wordy, in usual or large print. A quiz's choices may be long.
#   deal      how many terms make one set. Large print changes no game, so both can share a room.
flash-cards:
  name: Flash cards
  players: Whole class
  colour: amber
  least: 1
  needs: pairs
  of-a-kind: " with a definition"
  most: 0
  no-sums: false
  strict: false
  sizes: {brief: [264, 150], wordy: [264, 187.5], large-brief: [264, 250], large-wordy: [528, 250]}
  steps:
    - Give a card to each player, or to each pair if there are too few.
    - Find a partner, and hold up your term. They say what it means.
    - Read them the back. Then they test you.
    - Swap cards, and find a new partner.
    - To revise alone, sort the cards into “know it” and “not yet”.
bingo:
  name: Bingo
  players: Whole class
  colour: red
  least: 8
  needs: bingo
  of-a-kind: " with an answer of its own"
  most: 0
  no-sums: false
  strict: true
  sizes: {brief: [375, 264], wordy: [528, 375], large-brief: [528, 375], large-wordy: [750, 528]}
  steps:
    - Give everyone a card and a pencil. Any star is a free square.
    - Read from the call sheet, in order, and tick as you go.
    - Players cross out the answer if it is on their card.
    - "A full line across, down or corner to corner wins: shout “Bingo!”"
    - The call sheet says who is due. Play on for second and third.
  # In picture bingo, these take the place of the steps with their numbers.
  picture-steps:
    1: Give everyone a card and a pencil. Any smiling ball is a free square.
    2: Say the words on the call sheet, in order, and tick as you go.
    3: Players cross out the picture if it is on their card.
memory:
  name: Memory
  players: Tables of four
  colour: purple
  least: 3
  needs: kinds
  of-a-kind: " with a definition of its own"
  most: 0
  no-sums: false
  strict: true
  deal: {brief: 10, wordy: 8}
  sizes: {brief: [132, 150], wordy: [187.5, 132], large-brief: [176, 187.5], large-wordy: [264, 250]}
  steps:
    - Give each table a set. Shuffle it and lay it out face down.
    - In turn, flip two cards and read them aloud.
    - If one is the answer to the other, keep both and go again.
    - If not, turn them back in the same places.
    - The most pairs wins. Then swap sets with another table.
loop:
  name: Loop
  players: Whole class
  colour: teal
  least: 3
  needs: kinds
  of-a-kind: " with a definition of its own"
  most: 0
  no-sums: false
  strict: true
  deal: {brief: 60, wordy: 60}
  sizes: {brief: [176, 150], wordy: [176, 250], large-brief: [264, 250], large-wordy: [264, 375]}
  steps:
    - Deal out every card of a set. Some players may get more than one.
    - Whoever has the Start card reads its lower half aloud.
    - Whoever has the answer calls it out, and reads their lower half.
    - Go on until the answer is at the top of the Start card.
    - Time it, deal again, and try to beat the time.
dominoes:
  name: Dominoes
  players: Tables of four
  colour: blue
  least: 4
  needs: kinds
  of-a-kind: " with a definition of its own"
  most: 0
  no-sums: false
  strict: true
  deal: {brief: 12, wordy: 8}
  sizes: {brief: [264, 125], wordy: [375, 132], large-brief: [375, 176], large-wordy: [528, 187.5]}
  steps:
    - Give each table a set, and share it out face up.
    - Lay any domino in the middle, and read its right half aloud.
    - Whoever has the answer lays that end against it.
    - Carry on, turning corners when you need to.
    - If all is right, the last domino joins the first in a ring.
quiz:
  name: Quiz
  players: Alone or in pairs
  colour: green
  least: 4
  needs: choices
  of-a-kind: " with a definition of its own"
  most: 0
  no-sums: false
  strict: true
  sizes: {brief: [264, 187.5], wordy: [264, 250], long: [528, 250], large-brief: [375, 264], large-wordy: [528, 375], large-long: [750, 528]}
  steps:
    - Spread the cards around the room. Give out the answer sheets.
    - Everyone starts at a different card.
    - Choose A, B, C or D, and write it in the box with that number.
    - Move to any free card, until every box is full.
    - Swap sheets, and mark them as the answer key is read out.
describe-it:
  name: Describe it
  players: Two teams
  colour: pink
  least: 1
  needs: terms
  of-a-kind: ""
  most: 0
  no-sums: true
  strict: false
  sizes: {brief: [132, 187.5], wordy: [176, 187.5], large-brief: [176, 250], large-wordy: [264, 375]}
  steps:
    - Share the cards among the tables. With few cards, play as one class.
    - Take a card, and show it only to the other team.
    - Describe it to your team. Say no word that is on the card.
    - A right guess within a minute wins the card. A slip gives it away.
    - Take turns, then pass the pile on. The most cards wins.
