# The ranks as a ladder, with a coat of arms on each rung.
size: [490, "{{ max((room_height - taken) * 490 / room, 540) }}"]
let:
  wood: "{{ 'white' if ink == 'bw' else 'light-gold' }}"
  pitch: "{{ (height - 8) / ranks | length }}"
layers:
  - for: rank in ranks
    step: [0, "{{ pitch }}"]
    layers:
      - {shape: rect, box: [36, "{{ pitch - 5 }}", 104, 5], fill: "{{ wood }}", stroke: ink}
      - for: arms in rank[0]
        art: "arms/{{ arms }}"
        box: ["{{ 88 - 22 * loop.length + 44 * loop.index0 }}", 1, 44, "{{ pitch - 7 }}"]
      - box: [162, 0, 328, "{{ pitch - 3 }}"]
        valign: middle
        stack:
          - {text: "{{ rank[1] }}", font: display, size: 25, min-size: 20, color: oxblood, line-height: 1}
          - {text: "{{ rank[2] }}", size: 20, line-height: 1.05}
      - {if: not loop.last, shape: line, box: [162, "{{ pitch - 2.5 }}", 328, 0], stroke: line}
  - {for: "left in [32, 136]", shape: rect, box: ["{{ left }}", 0, 8, "{{ height }}"], radius: 4, fill: "{{ wood }}", stroke: ink}
