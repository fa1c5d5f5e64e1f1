# A big figure and its icon, if it has one, over its unit. Reads amount: [figure, icon, unit].
size: [140, 80]
let:
  figure: "{{ amount[0] ~ '' }}"
  # A kit may mark its house values with a star, which is set small.
  marked: "{{ figure.endswith('*') }}"
  end: "{{ (72 if marked else 80) + (0 if amount[1] else 26) }}"
layers:
  - {text: "{{ figure | replace('*', '') }}", box: [0, 0, "{{ end }}", 56], font: display, size: 52, min-size: 24, line-height: 1, color: oxblood, align: right, valign: middle}
  - {if: marked, text: "*", box: ["{{ end }}", 4, 18, 36], font: display, size: 32, line-height: 1, color: oxblood}
  - {if: "amount[1]", art: "icons/{{ amount[1] }}", box: [86, 2, 52, 52]}
  - {text: "{{ amount[2] }}", box: [4, 55, 160, 25], size: 20, align: center, line-height: 1}
