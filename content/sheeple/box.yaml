# The words on the tuck box. Its numbers come from the rules and the decks.
slogan: Great minds bleat alike!
blurb: >-
  Pick a category, and list all you can before time runs out. Then compare lists, and race
  your sheep from school to ewe-niversity. Think like one friend, but not like the whole flock!
scores: {alone: Only you, pair: Two of you, crowd: The herd}
point: point
players: players
ages: years
minutes: minutes
category-card: category card
pun-card: pun card
bring: Add the board and its sheep, pencils, paper and a timer.
notice: An unofficial kit. SHEEPLE is its publisher’s mark.
