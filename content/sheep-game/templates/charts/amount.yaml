# A big figure and its icon, if it has one, over its unit. Reads amount: [figure, icon, unit].
size: [140, 80]
let:
  figure: "{{ amount[0] ~ '' }}"
  icon: "{{ amount[1] }}"
  unit: "{{ amount[2] }}"
  # A kit may mark its house values with a star, which is set small.
  is_marked: "{{ figure.endswith('*') }}"
layers:
  - box: [0, 0, 138, 56]
    font: display
    line-height: 1
    color: oxblood
    valign: middle
    row:
      - {text: "{{ figure | replace('*', '') }}", width: 1fr, size: 52, min-size: 24, align: right}
      - {if: is_marked, text: "*", width: 14, height: 48, size: 32, valign: top}
      - {if: not is_marked, width: 6, row: []}
      - {if: icon, art: "icons/{{ icon }}", width: 52}
      # A figure with no icon stands over the middle of its unit.
      - {if: not icon, width: 26, row: []}
  - {text: "{{ unit }}", box: [4, 55, 160, 25], size: 20, align: center, line-height: 1}
