# The rulebook's pictures. q and r place a tile among its neighbours, and "lit" ones are outlined.
harvest:
  - {q: 0, r: 0, land: field, lit: true}
  - {q: -1, r: 0, land: forest, gives: true}
  - {q: 0, r: -1, land: forest, gives: true}
  - {q: 1, r: -1, land: lake, gives: true}
  - {q: -1, r: -1, land: crag}
regions:
  - {q: -1, r: 0, land: forest, flag: bear, lit: true}
  - {q: 0, r: -1, land: forest, lit: true}
  - {q: -1, r: -1, land: forest, lit: true}
  - {q: 0, r: 0, land: forest, lit: true}
  - {q: 1, r: -1, land: pasture, flag: ibex}
  - {q: 1, r: 0, land: pasture}
