# Players, time and age, for the box and the rulebook.
size: [128, 16]
layers:
  - {shape: rect, box: [0, 0, 128, 16], radius: 8, fill: night, stroke: gold, stroke-width: 0.6}
  - text: >-
      :person: {{ game.players.least }}–{{ game.players.most }} · {{ labels.minutes | replace('#', game.minutes | string) }}
      · {{ labels.age | replace('#', game.age | string) }}
    markdown: true
    box: [5, 1, 118, 14]
    size: 8.5
    bold: true
    tracking: 0.04
    color: cream
    align: center
    valign: middle
    fine-print: true
