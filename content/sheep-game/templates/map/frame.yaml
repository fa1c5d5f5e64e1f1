# A chequered border, as on an old chart. The map lies `rim` inside its edge.
size: "{{ map.size }}"
let:
  band: 7
  margin: "{{ rim - band }}"
  # Each side has a dark chequer to the inch, with a light one before and after it.
  across: "{{ 2 * (width / 72) | round + 1 }}"
  down: "{{ 2 * (height / 72) | round + 1 }}"
  light: "{{ 'light-gold' if ink == 'color' else 'none' }}"
  dark: "{{ 'oxblood' if ink == 'color' else 'none' }}"
layers:
  - if: not sparing
    layers:
      - {padding: 6, row: [{shape: rect, stroke: oxblood, stroke-width: 3}]}
      - padding: ["{{ margin }}", "{{ rim }}"]
        valign: justify
        column:
          - for: side in ['top', 'bottom']
            height: "{{ band }}"
            row: [{for: n in range(across), shape: rect, fill: "{{ dark if n is odd else light }}", stroke: ink, stroke-width: 0.5}]
      - padding: ["{{ rim }}", "{{ margin }}"]
        align: justify
        row:
          - for: side in ['left', 'right']
            width: "{{ band }}"
            column: [{for: n in range(down), shape: rect, fill: "{{ dark if n is odd else light }}", stroke: ink, stroke-width: 0.5}]
  - for: inset in [margin, rim]
    padding: "{{ inset }}"
    row: [{shape: rect, stroke: "{{ 'gold' if sparing else 'ink' }}", stroke-width: "{{ hairline }}"}]
  - padding: 3
    align: justify
    valign: justify
    columns: [30, 30]
    rows: [30]
    grid: [{for: corner in range(4), include: map/rose}]
