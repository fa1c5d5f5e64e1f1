# The board for a short track. It prints as two halves, which meet at 520 between spaces.
size: [1040, 720]
background: "{{ 'sky' if ink == 'color' else 'white' }}"
let:
  road: 88
  plaque: 94
  legs:
    - M218 662 C270 662 300 652 360 652 C430 652 460 664 516 664 h4
    - M520 664 h4 C600 664 640 666 720 666 C800 666 820 660 872 660 a102 102 0 0 0 0 -204 C800 456 770 444 700 444 C630 444 590 464 524 464 h-4
    - M520 464 h-4 C450 464 430 470 370 470 C280 470 250 432 168 432 a96 96 0 0 1 0 -192 C240 240 270 232 340 232 C420 232 450 244 516 244 h4
    - M520 244 h4 C590 244 620 234 690 234 S780 244 820 244
layers:
  - include: board/valley
  - include: board/road
  - {include: board/end, let: {end: start}, area: start, box: [2, 486, 224, 223]}
  - {include: board/end, let: {end: finish}, area: finish, box: [812, 42, 224, 249]}
  - if: track.victory
    layers:
      - include: board/steps
        let:
          trail: [M840 68 C828 38 800 30 770 30 H520, M520 30 H100 C56 30 38 44 36 88]
          zoom: 0.86
          zigzag: 0
      - {text: "{{ labels.board.victory }}", box: [590, 54, 200, 26], font: display, size: 19, min-size: 14, line-height: 1, color: blue, align: center, valign: middle}
      - {art: scenery/cloud, box: [6, 122, 72, 34]}
      - {art: scenery/trophy, box: [14, 90, 54, 57]}
  - {include: board/name, box: [84, 62, 262, 87]}
  - {include: board/key, box: [574, 84, 232, 89.6]}
