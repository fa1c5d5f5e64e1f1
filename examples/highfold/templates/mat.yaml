# A family's farm: room for its goods and flags, and a reminder of the turn.
size: [186, 120]
unit: mm
radius: 5
background: cream
let:
  # Large print enlarges a mat until its smallest words are large, and it must still fit the paper.
  least: "{{ 12 if large_print else 8 }}"
  leading: "{{ 1.05 if large_print else 1.2 }}"
  home: "{{ lands | lookup(card.home, 'land') }}"
  barn: "{{ square_grid(game.token_mm + 3, (game.barn / 2) | ceil, 2) }}"
  poles: "{{ square_grid(game.token_mm + 3, 1, game.flags) }}"
layers:
  - if: ink != 'bw'
    layers:
      - {art: panorama, fit: cover, box: [-4, -4, 194, 46]}
      - {shape: rect, box: [-4, -4, 194, 46], fill: "linear-gradient(to right, {{ card.crest }} 42%, transparent 84%)"}
  - {shape: rect, box: [-4, 41, 194, 1.2], fill: gold}
  - {shape: ellipse, box: [7, 7, 28, 28], fill: "radial-gradient(white, cream)", stroke: gold, stroke-width: 0.9, shadow: [0, 0.6, 1.5]}
  - {art: "symbols#{{ card.crest }}", recolor: "{{ card.crest }}", box: [11.5, 11.5, 19, 19]}
  - box: [39, 8, 92, 26]
    valign: middle
    shadow: [0, 0.3, 0.6]
    stack:
      - {text: "{{ card.name }}", font: display, size: 26, min-size: 18, line-height: 1.1, color: cream}
      - {text: "{{ card.motto }}", font: flavor, italic: true, size: 12, min-size: 9, color: cream, fine-print: true}

  - {text: "{{ labels.flags }}", box: [7, 43.6, 23, 6], font: display, size: 12, color: "{{ card.crest }}", align: center, valign: middle}
  - at: [7, 48]
    for: cell in poles.cells
    layers:
      - {shape: ellipse, box: ["{{ cell.x - 10 }}", "{{ cell.y * 0.94 - 9 }}", 20, 20], stroke: "{{ card.crest }}", stroke-width: 0.3, dash: [1, 1]}
      - {art: "symbols#flag", recolor: "{{ card.crest }}", opacity: "{{ 1 if ink == 'bw' else 0.3 }}", box: ["{{ cell.x - 4.5 }}", "{{ cell.y * 0.94 - 3.5 }}", 9, 9]}

  - {text: "{{ labels.barn | replace('#', game.barn | string) }}", box: [35, 43.6, 72, 6], font: display, size: 12, color: "{{ card.crest }}", align: center, valign: middle}
  - {shape: rect, box: [35, 50.5, "{{ barn.width + 3 }}", "{{ barn.height + 2 }}"], radius: 4, fill: "linear-gradient(to bottom, #e9dab2, #dcc794)"}
  - at: [36.5, 51.5]
    for: cell in barn.cells
    shape: ellipse
    box: ["{{ cell.x - 10.3 }}", "{{ cell.y - 10.3 }}", 20.6, 20.6]
    fill: cream
    stroke: "#c4ab6e"
    stroke-width: 0.3

  - {if: ink != 'bw', include: tile, let: {card: "{{ home }}"}, box: [36, 100.5, 13, 15]}
  - {if: ink == 'bw', include: chip, let: {symbol: "{{ home.good }}"}, box: [36, 101.5, 13, 13]}
  - box: [52, 100.5, 56, 15]
    valign: middle
    stack:
      - {text: "{{ labels.home }}: {{ home.name }}", font: display, size: 12, color: "{{ card.crest }}"}
      - {text: "{{ labels.home_rule | replace('#', game.home_stars | string) }}", markdown: true, size: "{{ 12 if large_print else 9 }}", min-size: "{{ least }}", line-height: "{{ leading }}", balance: true}

  - {text: "{{ labels.turn }}", box: [114, 43.6, 66, 6], font: display, size: 12, color: "{{ card.crest }}", valign: middle}
  - for: step in labels.steps
    step: [0, 16.2]
    layers:
      - {shape: line, box: [114, 50.5, 65, 0], stroke: line, stroke-width: 0.3}
      - {shape: hex, box: [114, 54, 8, 9.2], fill: "{{ card.crest }}"}
      - {text: "{{ loop.index }}", box: [114, 54, 8, 9.2], font: Nunito ExtraBold, size: 12, color: cream, align: center, valign: middle}
      - {text: "{{ step.text }}", markdown: true, box: [124, 51.2, 58, 14.8], size: "{{ 12 if large_print else 9.5 }}", min-size: "{{ least }}", line-height: "{{ leading }}", valign: middle}
