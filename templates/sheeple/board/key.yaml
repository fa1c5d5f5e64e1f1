# What the three special kinds of space mean.
size: [290, 112]
layers:
  - {shape: rect, box: [0, 0, 290, 112], radius: 12, fill: white, stroke: ink, stroke-width: 2}
  - for: kind, colour, move in [['forward', 'butter', 2], ['back', 'blush', -2], ['face', 'lilac', 0]]
    at: [9, 8]
    step: [0, 33]
    layers:
      - {shape: rect, box: [0, 0, 98, 30], radius: 6, fill: "{{ colour }}"}
      - {if: move, include: move-badge, let: {type: 15, leftward: false}, box: [6, 4.5, 86, 21]}
      - {if: not move, art: heads/plain, box: [30, -1, 38, 32]}
      - {text: "{{ labels.board[kind] }}", box: [106, 0, 170, 30], size: 16, min-size: 12, bold: true, valign: middle}
