# The short track, for children. Same shape as board.yaml.
start: E-lamb-entary School
finish: Ewe-niversity
length: 30
victory: 20
spaces:
  - at: 4
    text: Learn how to count sheep
    move: 4
  - at: 6
    draw: puns
  - at: 7
    text: Bring Mary to school
    move: 1
  - at: 9
    draw: puns
  - at: 12
    text: Eat your own homework
    move: -2
  - at: 14
    draw: puns
  - at: 16
    text: Win the spelling baa
    move: 3
  - at: 18
    draw: puns
  - at: 21
    text: Get stuck in the glue
    move: -1
  - at: 23
    draw: puns
  - at: 25
    text: Bleat in the library. Shh!
    move: -3
  - at: 27
    text: "Final exams: ewe did it!"
    move: 2
