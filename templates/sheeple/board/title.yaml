# The name of the game, which keeps to one quarter of the board.
size: [1440, 1036]
layers:
  - at: ["{{ 720 - side * 300 }}", 0]
    layers:
      - text: "{{ kit.title }}"
        box: [-270, 98, 540, 124]
        font: display
        size: 124
        min-size: 30
        line-height: 0.9
        color: "{{ {'color': 'yellow', 'light': 'cream', 'bw': 'white'}[ink] }}"
        keep-ink: true
        outline: ink
        outline-width: "{{ {'color': 6, 'light': 1.6, 'bw': 4}[ink] }}"
        align: center
        valign: middle
      - {shape: path, path: M-236 226 H236 L222 244 L236 262 H-236 L-222 244 Z, fill: red, stroke: ink, stroke-width: 2, if: kit.subtitle}
      - {text: "{{ kit.subtitle }}", box: [-214, 228, 428, 32], font: display, size: 23, min-size: 12, line-height: 1, color: white, align: center, valign: middle}
