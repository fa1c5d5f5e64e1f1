# Short choices stand two by two, and long ones one below another. All four share one size.
size: "{{ games.quiz.sizes[fit] }}"
let:
  badge: "{{ 44 if large_print else 30 }}"
  dot: "{{ 24 if large_print else 17 }}"
  longest: "{{ card.choices | map('length') | max }}"
  across: "{{ 1 if longest > 20 or (card.choices | map('words') | flatten or ['']) | map('length') | max > 13 else 2 }}"
  share: "{{ 0.44 if across == 2 and kind == 'brief' else 0.34 if across == 2 else 0.68 if longest > card.asked | length else 0.5 }}"
  row: "{{ (height - 44) * share * across / 4 }}"
  column: "{{ (width - 26) / across }}"
  top: "{{ height - 31 - row * 4 / across }}"
layers:
  - {include: parts/frame, let: {tag: ""}}
  - shape: path
    path: M8 18 q0 -10 10 -10 h{{ badge - 10 }} v{{ badge - 10 }} q0 10 -10 10 H8 Z
    fill: green
    stroke: green
    stroke-width: 2
  - text: "{{ card.question }}"
    box: [9, 8, "{{ badge - 2 }}", "{{ badge }}"]
    font: display
    size: "{{ badge * 0.66 }}"
    min-size: "{{ least_type }}"
    color: white
    align: center
    valign: middle
  - include: parts/clue
    let: {clue: "{{ card.asked }}", picture: "{{ card.picture }}", example: "", largest: 14.5}
    box: ["{{ badge + 14 }}", 13, "{{ width - badge - 32 }}", "{{ top - 17 }}"]
  - for: letter, choice in zip(labels.letters, card.choices)
    at: [15, "{{ top }}"]
    step: ["{{ column }}", "{{ row }}"]
    columns: "{{ across }}"
    layers:
      - {shape: rect, box: [0, 0, "{{ column - 4 }}", "{{ row - 3 }}"], radius: 7, stroke: green, stroke-width: 0.8}
      - {shape: ellipse, box: [4, "{{ (row - 3 - min(dot, row - 5)) / 2 }}", "{{ min(dot, row - 5) }}", "{{ min(dot, row - 5) }}"], fill: green-tint, stroke: green, stroke-width: 0.8}
      - text: "{{ letter }}"
        box: [4, 0, "{{ min(dot, row - 5) }}", "{{ row - 3 }}"]
        font: display
        size: "{{ 17 if large_print else 12 }}"
        line-height: 1
        align: center
        valign: middle
      - text: "{{ choice }}"
        box: ["{{ dot + 8 }}", 1, "{{ column - dot - 15 }}", "{{ row - 5 }}"]
        bold: "{{ longest <= 30 }}"
        size: "{{ (1.35 if large_print else 1) * (18 if longest <= 5 else 14) }}"
        min-size: "{{ least_type }}"
        line-height: 1.08
        valign: middle
        same-size: choices
