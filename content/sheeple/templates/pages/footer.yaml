# The foot of a rulebook page: a strip of meadow, and the page number in a cloud.
size: ["{{ room }}", "{{ room_height }}"]
let:
  left: "{{ page.margin.left }}"
  right: "{{ width - page.margin.right }}"
  ground: "{{ height - 25 }}"
  odd: "{{ page.number is odd }}"
  cloud: "{{ right - 40 if odd else left }}"
layers:
  - {shape: line, box: ["{{ left }}", "{{ ground }}", "{{ right - left }}", 0], stroke: grass, stroke-width: 2}
  - art: scenery/sheep-grazing
    box: ["{{ left + (right - left - 130) * page.number / page.count + 20 }}", "{{ ground - 16 }}", 30, 17]
  - {art: scenery/flowers, box: ["{{ left if odd else right - 20 }}", "{{ ground - 14 }}", 20, 15]}
  - {art: scenery/cloud, box: ["{{ cloud }}", "{{ ground - 18 }}", 40, 20]}
  - text: "{{ page.number }}"
    box: ["{{ cloud }}", "{{ ground - 14 }}", 40, 14]
    font: display
    size: 11
    align: center
    valign: middle
    fine-print: true
