# 10 shipping labels.
paper: letter
unit: in
size: [4, 2]
lefts: [0.15625, 4.34375]
tops: [0.5, 2.5, 4.5, 6.5, 8.5]
