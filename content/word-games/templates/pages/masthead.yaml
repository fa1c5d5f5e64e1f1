# The top of a teacher's page: its `heading` and `line`, with one game's `emblem` or those of all that are made.
size: ["{{ room }}", auto]
layers:
  - padding: 1
    size: 12
    column:
      - height: 4.65em
        fill: amber-tint
        stroke: ink
        stroke-width: 1.6
        radius: 12
        padding: [3, 9, 3, 14]
        gap: 5
        valign: middle
        row:
          - width: 1fr
            line-height: 1.05
            stack:
              - {text: "{{ heading }}", font: display, size: 27, min-size: 16}
              - {text: "{{ line }}", bold: true, min-size: 7, fine-print: "{{ line | length > 20 }}"}
          - {if: emblem, art: "games/{{ emblem }}", width: 45}
          - if: not emblem
            width: 54%
            gap: 1
            align: right
            row:
              - {for: game in made or sheets_made, art: "games/{{ game.id }}", width: "{{ min(45, (room - 30) / 2 / loop.length - 1) }}"}
