# The name of the game, over a ribbon.
size: [500, 166]
layers:
  - text: "{{ kit.title }}"
    box: [0, 0, 500, 124]
    font: display
    size: 122
    min-size: 30
    line-height: 0.9
    color: "{{ {'color': 'yellow', 'light': 'cream', 'bw': 'white'}[ink] }}"
    keep-ink: true
    outline: ink
    outline-width: "{{ {'color': 6, 'light': 1.6, 'bw': 4}[ink] }}"
    align: center
    valign: middle
  - {shape: path, path: M14 128 H486 L472 146 L486 164 H14 L28 146 Z, fill: red, stroke: ink, stroke-width: 2, if: kit.subtitle}
  - {text: "{{ kit.subtitle }}", box: [36, 130, 428, 32], font: display, size: 24, min-size: 12, line-height: 1, color: white, align: center, valign: middle, fine-print: true}
