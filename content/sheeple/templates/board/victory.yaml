# The victory track: clouds that step from the university across the sky to the cup.
size: [1440, 1036]
let:
  trail: >-
    M{{ 720 + side * 425 }} 150 C{{ 720 + side * 395 }} 70 {{ 720 + side * 320 }} 50 {{ 720 + side * 230 }} 50 H720
    ; M720 50 H{{ 720 - side * 520 }} C{{ 720 - side * 610 }} 50 {{ 720 - side * 645 }} 80 {{ 720 - side * 650 }} 140
  # Many steps go in a zigzag, so that each stays large enough to stand on.
  zigzag: "{{ 17 if track.victory > 24 else 0 }}"
  zoom: "{{ min(1.08, (30 if zigzag else 22) / max(track.victory, 1)) }}"
layers:
  - area: victory
    box: ["{{ 720 + side * 225 - 225 }}", 8, 450, 134]
    layers: []
  - if: track.victory
    layers:
      - include: board/steps
      - {text: "{{ labels.board.victory }}", box: ["{{ 720 + side * 165 - 110 }}", 92, 220, 32], font: display, size: 24, min-size: 16, line-height: 1, color: blue, align: center, valign: middle}
      - {art: scenery/cloud, box: ["{{ 720 - side * 648 - 56 }}", 190, 112, 52]}
      - {art: scenery/trophy, box: ["{{ 720 - side * 648 - 40 }}", 142, 80, 84]}
  - {if: not track.victory, art: scenery/balloon, box: ["{{ 720 - side * 640 - 40 }}", 60, 80, 114]}
