# The name of the game keeps to one quarter of the board. Where the tiles are smaller, so is it.
size: [1440, 1036]
let:
  wide: "{{ 250 if large_print or min(paper.width, paper.height) < 590 else 500 }}"
  middle: "{{ 720 - side * 300 }}"
layers:
  - {include: board/name, box: ["{{ middle - wide / 2 }}", "{{ (167 if rows == 4 else 181) - wide * 0.166 }}", "{{ wide }}", "{{ wide * 0.332 }}"]}
  - if: wide < 500
    layers:
      - {art: scenery/balloon, box: ["{{ middle - 250 }}", 104, 76, 108]}
      - {art: scenery/cloud, box: ["{{ middle + 160 }}", 120, 86, 40]}
