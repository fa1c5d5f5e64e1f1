# The end of the board's road, drawn alone.
size: [224, 252]
layers:
  - {include: board/end, let: {sample: true, end: finish, plaque: 94}, box: [0, 0, 224, 249]}
