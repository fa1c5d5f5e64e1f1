# 10 business cards, in two columns 10 mm apart.
paper: a4
size: [85, 54]
lefts: [15, 110]
tops: [13.5, 67.5, 121.5, 175.5, 229.5]
