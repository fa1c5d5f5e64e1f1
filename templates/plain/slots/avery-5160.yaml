# 30 address labels.
paper: letter
unit: in
size: [2.625, 1]
lefts: [0.1875, 2.9375, 5.6875]
tops: [0.5, 1.5, 2.5, 3.5, 4.5, 5.5, 6.5, 7.5, 8.5, 9.5]
