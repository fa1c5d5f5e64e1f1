# A deck in the frames of the theme "frames". Each frame lists the columns that it reads at its top.
format: 2
title: My Game
theme: frames

parts:
  cards:
    kind: deck
    data: cards.csv
    front: "{{ card.frame }}"
    back: back # It shows art/cover.svg.
    gap: 3mm # Each card gets its own bleed.
    report: {plot: [[cost, points]], count: [[type, cost]]}
    expect:
      unique: name
      rules:
        - each: card.frame in ['full-art', 'window', 'poster']
          message: the frame must be full-art, window or poster
