# The top of an answer sheet: the game's name, and a line for the player's.
size: ["{{ room }}", "{{ 28 if low else 42 }}"]
layers:
  - gap: 6
    valign: middle
    row:
      - {art: "{{ picture }}"}
      - {text: "{{ kit.title }}", width: 140, font: display, size: 28, min-size: 16, line-height: 1, color: green}
      - width: 1fr
        padding: [0, 0, 5, 6]
        gap: 6
        valign: bottom
        row:
          - {text: Name, size: 12, line-height: 1, bold: true}
          - {shape: line, height: 0, stroke: muted, stroke-width: 0.8}
