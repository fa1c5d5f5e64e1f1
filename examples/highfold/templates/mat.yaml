# A family's farm: room for its goods and flags, and a reminder of the turn.
size: [186, 120]
unit: mm
radius: 5
background: cream
# Large print enlarges a mat until its smallest words are large, and it must still fit the paper.
least-size: 12
let:
  home: "{{ lands | lookup(card.home, 'land') }}"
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

  - box: [7, 43.6, 23, 72]
    align: center
    gap: 1.3
    column:
      - &heading {text: "{{ labels.flags }}", height: 5.6, font: display, size: 12, color: "{{ card.crest }}", valign: middle}
      - for: flag in range(game.flags)
        width: "{{ game.token_mm }}"
        height: "{{ game.token_mm }}"
        layers:
          - {shape: ellipse, stroke: "{{ card.crest }}", stroke-width: 0.3, dash: [1, 1]}
          - padding: 5.5
            column:
              - {art: "symbols#flag", recolor: "{{ card.crest }}", opacity: "{{ 1 if ink == 'bw' else 0.3 }}"}

  - box: [35, 43.6, 72, 72]
    gap: 1.3
    column:
      - {<<: *heading, text: "{{ labels.barn | replace('#', game.barn | string) }}", align: center}
      - columns: "{{ (game.barn / 2) | ceil }}"
        padding: [2.2, 2.7]
        gap: 2.4
        radius: 4
        fill: "linear-gradient(to bottom, #e9dab2, #dcc794)"
        align: center
        grid:
          - for: good in range(game.barn)
            width: "{{ game.token_mm + 0.6 }}"
            height: "{{ game.token_mm + 0.6 }}"
            shape: ellipse
            fill: cream
            stroke: "#c4ab6e"
            stroke-width: 0.3
      - height: 1fr
        padding: [0.5, 0, 0, 1]
        gap: 3
        valign: middle
        row:
          - {if: ink != 'bw', include: tile, let: {card: "{{ home }}"}, width: 13}
          - {if: ink == 'bw', include: chip, let: {symbol: "{{ home.good }}"}, width: 13}
          - width: 1fr
            stack:
              - {text: "{{ labels.home }}: {{ home.name }}", font: display, size: 12, line-height: 1.1, color: "{{ card.crest }}"}
              - {text: "{{ labels.home_rule | replace('#', game.home_stars | string) }}", markdown: true, size: 9, min-size: 8, line-height: 1.15, balance: true}

  - box: [114, 43.6, 67, 73]
    gap: 1.3
    rule: line
    stroke-width: 0.3
    column:
      - {<<: *heading, text: "{{ labels.turn }}"}
      - for: step in labels.steps
        height: 1fr
        gap: 2
        valign: middle
        row:
          - width: 8
            height: 9.2
            layers:
              - {shape: hex, fill: "{{ card.crest }}"}
              - {text: "{{ loop.index }}", font: Nunito ExtraBold, size: 12, color: cream, align: center}
          - {text: "{{ step.text }}", width: 1fr, markdown: true, size: 9.5, min-size: 8, line-height: 1.15}
