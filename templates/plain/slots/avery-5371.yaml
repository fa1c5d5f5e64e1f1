# 10 business cards.
paper: letter
unit: in
size: [3.5, 2]
lefts: [0.75, 4.25]
tops: [0.5, 2.5, 4.5, 6.5, 8.5]
