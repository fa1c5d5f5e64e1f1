# The name of the game keeps to one quarter of the board. Where the tiles are smaller, so is it, between a balloon and a cloud.
size: [1440, 1036]
let:
  is_small: "{{ large_print or min(paper.width, paper.height) < 590 }}"
layers:
  - {include: board/name, box: "{{ [0, 0, 250, 83] if is_small else [0, 0, 500, 166] }}", center: "{{ plan.name }}"}
  - {if: is_small, art: scenery/balloon, box: [0, 0, 76, 108], center: "{{ plan.name }}", at: [-212, -9]}
  - {if: is_small, art: scenery/cloud, box: [0, 0, 86, 40], center: "{{ plan.name }}", at: [203, -27]}
