# The victory track: clouds that step from the university across the `sky` to the cup.
size: [1440, 1036]
let:
  trail: "{{ sky.trail }}"
  # Many steps go in a zigzag, so that each stays large enough to stand on.
  zigzag: "{{ 17 if track.victory > 24 else 0 }}"
  full_size_steps: "{{ 30 if zigzag else 22 }}"
  zoom: "{{ min(1.08, full_size_steps / (track.victory or 1)) }}"
layers:
  - {area: victory, box: "{{ sky.victory }}", layers: []}
  - if: track.victory
    layers:
      - include: board/steps
      - text: "{{ labels.board.victory }}"
        box: [0, 0, 220, 32]
        center: "{{ sky.label }}"
        font: display
        size: 24
        min-size: 16
        line-height: 1
        color: blue
        align: center
        valign: middle
      - {art: scenery/cloud, box: [0, 0, 112, 52], center: "{{ sky.cup }}", at: [0, 32]}
      - {art: scenery/trophy, box: [0, 0, 80, 84], center: "{{ sky.cup }}"}
  - {if: not track.victory, art: scenery/balloon, box: [0, 0, 80, 114], center: "{{ sky.cup }}", at: [0, -67]}
