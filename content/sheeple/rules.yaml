# The numbers of the rules. Every document takes them from here.
players: {least: 4, most: 10, table: 7}
ages: {least: 8, most: 99}
minutes: {game: 30, writing: 1}

# What an answer earns each player who has it. A row holds from its number of players up to the next row's.
points:
  - {id: alone, players: 1, points: 0, name: Lost sheep}
  - {id: pair, players: 2, points: 2, name: Perfect pair}
  - {id: crowd, players: 3, points: 1, name: Part of the herd}
pun_bonus: 1

# Each age means "this old or younger". The limits go from the youngest up.
lambs:
  whisper: 6
  draw: 9
  limits:
    - {age: 10, answers: 10}
    - {age: 12, answers: 15}
flocks: {least: 3, most: 10}

# A class with larger tables gets more rounds than these.
answer_sheet: {rounds: 6, lines: 15}

# Estimates, in minutes. The lesson plan adds them up, with a round for each student at the largest table.
lesson:
  minutes:
    seating: 3
    teaching: {aim: 1, writing: 2, scoring: 3, moving: 2}
    round: 5
    debrief: 6
    tidying: 3

# The rulebook works out the points. Spell answers that match alike. The first player is the Shepherd.
example:
  category: At the beach
  players:
    - {name: Woolma, answers: [sand, shells, bucket, crab]}
    - {name: Shearlock, answers: [sand, crab, footprints]}
    - {name: Ram-ona, answers: [bucket, sand, shells]}
    - {name: Baa-bara, answers: [shells, mermaid, sand]}
