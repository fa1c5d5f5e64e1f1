# A solved `grid` of the puzzle `id`, under its `heading`. Keys stand side by side, like words.
size: ["{{ wide }}", auto]
layers:
  - padding: [0, 8, 0, 0]
    size: 10.5
    gap: 2
    align: left
    column:
      - height: 1.8em
        gap: 4
        valign: middle
        row:
          - {art: "games/{{ id }}"}
          - {text: "{{ heading }}", font: display, size: 13, line-height: 1}
      - {include: "sheets/{{ id }}", width: "{{ across * square }}", let: {is_solved: true}}
