# One `space` of the board, drawn alone.
size: [106, 112]
layers:
  - include: board/spaces
    let: {road: 98, spaces: "{{ [space] }}", cells: "{{ along('M2 61 H104', 1, 98) }}"}
