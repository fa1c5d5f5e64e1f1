# What a family takes on changing rank. Eight fit a sheet.
size: [270, 180]
layers:
  - include: sheets/card-head
  - {include: sheets/card-lines, box: [12, 38, 247, 133]}
