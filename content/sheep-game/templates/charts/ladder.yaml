# The ranks as a ladder, with a coat of arms on each rung.
# It is drawn 490 wide, and scaled to fill the page, less the height that is `taken`.
size: [490, "{{ max(height_left / zoom, 540) }}"]
let:
  zoom: "{{ room / 490 }}"
  height_left: "{{ room_height - taken }}"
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
  - padding: [0, 32]
    gap: 96
    row:
      - {for: "rail in ['left', 'right']", shape: rect, width: 8, radius: 4, fill: "{{ wood }}", stroke: ink}
