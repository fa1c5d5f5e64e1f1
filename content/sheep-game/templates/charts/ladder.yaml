# The ranks as a ladder, with a coat of arms on each rung.
size: [490, "{{ max((room_height - taken) * 490 / room, 540) }}"]
let:
  wood: "{{ 'white' if ink == 'bw' else 'light-gold' }}"
layers:
  - padding: [0, 0, 8, 36]
    column:
      - for: shields, name, note in ranks
        height: 1fr
        gap: 22
        row:
          - width: 104
            column:
              - {height: 1fr, padding: 1, align: center, row: [{for: arms in shields, art: "arms/{{ arms }}", width: 44}]}
              - {shape: rect, height: 5, fill: "{{ wood }}", stroke: ink}
          - width: 1fr
            column:
              - height: 1fr
                valign: middle
                column:
                  - {text: "{{ name }}", font: display, size: 25, min-size: 20, color: oxblood, line-height: 1}
                  - {text: "{{ note }}", size: 20, line-height: 1.05}
              - {if: not loop.last, shape: line, height: 0, stroke: line}
  - {for: "left in [32, 136]", shape: rect, box: ["{{ left }}", 0, 8, "{{ height }}"], radius: 4, fill: "{{ wood }}", stroke: ink}
