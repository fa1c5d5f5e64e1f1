# One `space` of the board, drawn alone.
size: [112, 112]
layers:
  - include: board/spaces
    let: {sample: true, road: 98, spaces: "{{ [space] }}", cells: "{{ along('M2 61 H110', 1, 98) }}"}
