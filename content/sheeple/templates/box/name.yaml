# The name of the game, over a ribbon whose words stay readable at a box's size.
# A thin box has no room for the `ribbon`.
size: [170, "{{ 58 if ribbon else 41 }}"]
layers:
  - text: "{{ kit.title }}"
    box: [2, 0, 166, 41]
    font: display
    size: 41
    min-size: 12
    line-height: 0.9
    color: "{{ {'color': 'yellow', 'light': 'butter', 'bw': 'white'}[ink] }}"
    keep-ink: true
    outline: ink
    outline-width: "{{ 2.4 if ink == 'color' else 1.6 }}"
    align: center
    valign: middle
  - {shape: path, path: M2 42 H168 L163 49.5 L168 57 H2 L7 49.5 Z, fill: red, stroke: ink, stroke-width: 1, if: ribbon and kit.subtitle}
  - {if: ribbon, text: "{{ kit.subtitle }}", box: [9, 43, 152, 13], font: display, size: 9.5, min-size: 7, line-height: 1, color: white, align: center, valign: middle}
