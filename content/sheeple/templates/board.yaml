# The board: a road that winds up from the school to the university. It prints as four quarters, which meet at 720 across and 518 down.
size: [1440, 1036]
background: "{{ 'sky' if ink == 'color' else 'white' }}"
let:
  rows: "{{ 3 if track.length <= 40 else 4 if track.length <= 56 else 5 if track.length <= 70 else 6 if track.length <= 90 else 7 }}"
  # A plan for each number of rows: the road's width, the height of the plaques at its ends, their boxes, and the middle of the game's name.
  # A new leg starts at each seam, and runs straight for 4 pt so that its spaces meet squarely.
  plans:
    3:
      road: 112
      plaque: 120
      start: [8, 729, 278, 287]
      finish: [1154, 73, 278, 329]
      name: [420, 181]
      legs:
        - M276 956 C340 956 403 922 473 922 c89 0 158 34 243 34 h4
        - M720 956 h4 c89 0 158 -34 243 -34 c89 0 158 34 247 34 a146 146 0 0 0 146 -146 a146 146 0 0 0 -146 -146 c-89 0 -158 -34 -247 -34 c-89 0 -158 34 -243 34 h-4
        - M720 664 h-4 c-89 0 -158 -34 -243 -34 c-89 0 -158 34 -247 34 a146 142 0 0 1 -146 -142 v-4
        - M80 518 v-4 a146 142 0 0 1 146 -142 c89 0 158 -34 247 -34 c89 0 158 34 243 34 h4
        - M720 372 h4 c89 0 158 -34 243 -34 S1100 342 1164 342
    4:
      road: 98
      plaque: 106
      start: [8, 739.5, 278, 279]
      finish: [8, 90, 278, 315]
      name: [1020, 167]
      legs:
        - M276 965.5 C340 965.5 371.2 941.5 441.2 941.5 c100 0 178 24 274.8 24 h4
        - M720 965.5 h4 c100 0 178 -24 274.8 -24 c100 0 178 24 278.8 24 a89.5 89.5 0 0 0 89.5 -89.5 a89.5 89.5 0 0 0 -89.5 -89.5 c-100 0 -178 -24 -278.8 -24 c-100 0 -178 24 -274.8 24 h-4
        - M720 786.5 h-4 c-100 0 -178 -24 -274.8 -24 a89.5 89.5 0 0 1 -89.5 -89.5 a89.5 89.5 0 0 1 89.5 -89.5 c100 0 178 24 274.8 24 h4
        - M720 607.5 h4 c100 0 178 -24 274.8 -24 c100 0 178 24 278.8 24 a89.5 85.5 0 0 0 89.5 -85.5 v-4
        - M1367 518 v-4 a89.5 85.5 0 0 0 -89.5 -85.5 c-100 0 -178 -24 -278.8 -24 c-100 0 -178 24 -274.8 24 h-4
        - M720 428.5 h-4 C550 428.5 450 352 276 352
    5:
      road: 88
      plaque: 96
      start: [8, 752, 278, 269]
      finish: [1154, 123, 278, 305]
      name: [420, 181]
      legs:
        - M276 973 C340 973 356.5 967 426.5 967 c106 0 188 6 289.5 6 h4
        - M720 973 h4 c106 0 188 -6 289.5 -6 c106 0 188 6 293.5 6 a65 65 0 0 0 65 -65 a65 65 0 0 0 -65 -65 c-106 0 -188 -6 -293.5 -6 c-106 0 -188 6 -289.5 6 h-4
        - M720 843 h-4 c-106 0 -188 -6 -289.5 -6 a65 65 0 0 1 -65 -65 a65 65 0 0 1 65 -65 c106 0 188 6 289.5 6 h4
        - M720 713 h4 c106 0 188 -6 289.5 -6 c106 0 188 6 293.5 6 a65 65 0 0 0 65 -65 a65 65 0 0 0 -65 -65 c-106 0 -188 -6 -293.5 -6 c-106 0 -188 6 -289.5 6 h-4
        - M720 583 h-4 c-106 0 -188 -6 -289.5 -6 c-106 0 -188 6 -293.5 6 a65 61 0 0 1 -65 -61 v-4
        - M68 518 v-4 a65 61 0 0 1 65 -61 c106 0 188 -6 293.5 -6 c106 0 188 6 289.5 6 h4
        - M720 453 h4 C890 453 990 380 1164 380
    6:
      road: 88
      plaque: 96
      start: [8, 752, 278, 269]
      finish: [8, 66, 278, 305]
      name: [1020, 181]
      legs:
        - M276 973 C340 973 356.5 967 426.5 967 c106 0 188 6 289.5 6 h4
        - M720 973 h4 c106 0 188 -6 289.5 -6 c106 0 188 6 293.5 6 a65 65 0 0 0 65 -65 a65 65 0 0 0 -65 -65 c-106 0 -188 -6 -293.5 -6 c-106 0 -188 6 -289.5 6 h-4
        - M720 843 h-4 c-106 0 -188 -6 -289.5 -6 a65 65 0 0 1 -65 -65 a65 65 0 0 1 65 -65 c106 0 188 6 289.5 6 h4
        - M720 713 h4 c106 0 188 -6 289.5 -6 c106 0 188 6 293.5 6 a65 65 0 0 0 65 -65 a65 65 0 0 0 -65 -65 c-106 0 -188 -6 -293.5 -6 c-106 0 -188 6 -289.5 6 h-4
        - M720 583 h-4 c-106 0 -188 -6 -289.5 -6 c-106 0 -188 6 -293.5 6 a65 61 0 0 1 -65 -61 v-4
        - M68 518 v-4 a65 61 0 0 1 65 -61 c106 0 188 -6 293.5 -6 c106 0 188 6 289.5 6 h4
        - M720 453 h4 c106 0 188 -6 289.5 -6 c106 0 188 6 293.5 6 a65 65 0 0 0 65 -65 a65 65 0 0 0 -65 -65 c-106 0 -188 -6 -293.5 -6 c-106 0 -188 6 -289.5 6 h-4
        - M720 323 H276
    7:
      road: 78
      plaque: 86
      start: [8, 761, 278, 259]
      finish: [1154, 98, 278, 295]
      name: [420, 181]
      legs:
        - M276 977 H720
        - M720 977 h606 a51 51 0 0 0 51 -51 a51 51 0 0 0 -51 -51 h-606
        - M720 875 h-303 a51 51 0 0 1 -51 -51 a51 51 0 0 1 51 -51 h303
        - M720 773 h606 a51 51 0 0 0 51 -51 a51 51 0 0 0 -51 -51 h-606
        - M720 671 h-606 a51 51 0 0 1 -51 -51 a51 51 0 0 1 51 -51 h606
        - M720 569 h606 a51 47 0 0 0 51 -47 v-4
        - M1377 518 v-4 a51 47 0 0 0 -51 -47 h-606
        - M720 467 h-606 a51 51 0 0 1 -51 -51 a51 51 0 0 1 51 -51 h606
        - M720 365 h4 C890 365 990 350 1164 350
  plan: "{{ plans[rows] }}"
  # What is in the sky depends on the side where the road ends.
  skies:
    right:
      key: [740, 146, 290, 112]
      victory: [720, 8, 450, 134]
      trail: [M1145 150 C1115 70 1040 50 950 50 H720, M720 50 H200 C110 50 75 80 70 140]
      label: [885, 108]
      cup: [72, 184]
    left:
      key: [410, 146, 290, 112]
      victory: [270, 8, 450, 134]
      trail: [M295 150 C325 70 400 50 490 50 H720, M720 50 H1240 C1330 50 1365 80 1370 140]
      label: [555, 108]
      cup: [1368, 184]
  side: "{{ 'right' if rows is odd else 'left' }}"
  sky: "{{ skies[side] }}"
layers:
  # The usual four rows have a landscape drawn to fit them. Any other number gets scattered scenery.
  - {if: rows == 4, include: board/shire}
  - {if: rows != 4, include: board/land}
  - {if: rows != 4, include: board/scenery}
  - {include: board/road, area: road, let: {road: "{{ plan.road }}", legs: "{{ plan.legs }}"}}
  - {for: "end in ['start', 'finish']", include: board/end, area: "{{ end }}", let: {plaque: "{{ plan.plaque }}"}, box: "{{ plan[end] }}"}
  - {include: board/victory}
  - {include: board/title, area: title}
  - {include: board/key, area: key, box: "{{ sky.key }}"}
