# What the three special kinds of space mean.
size: [290, 112]
layers:
  - {shape: rect, box: [0, 0, 290, 112], radius: 12, fill: white, stroke: ink, stroke-width: 2}
  - for: kind, move in [['forward', 2], ['back', -2], ['face', 0]]
    at: [9, 8]
    step: [0, 33]
    layers:
      - {shape: rect, box: [0, 0, 100, 30], radius: 6, fill: "{{ kind }}-space", stroke: white}
      - {if: move, include: move-badge, let: {leftward: false}, box: [4, 4.5, 92, 21]}
      - {if: not move, art: heads/plain, box: [30, -1, 38, 32]}
      - {text: "{{ labels.board[kind] }}", box: [107, 0, 170, 30], size: 16, min-size: 12, bold: true, valign: middle}
