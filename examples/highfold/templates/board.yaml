# The valley. It is larger than the paper, so it prints on several sheets.
# In large print its words grow and the board does not, so that the tiles still fit their spaces.
unit: mm
least-size: 16
let:
  # A space is a little wider than a tile, to allow for scissors.
  grid: "{{ hex_grid(game.tile_mm + 1.5, rings=game.rings) }}"
size: ["{{ grid.width + 68 }}", "{{ grid.height + 94 }}"]
background: meadow
layers:
  - {art: valley, fit: cover}
  - at: [34, 42]
    for: cell in grid.cells
    layers:
      - shape: path
        path: "{{ cell.outline }}"
        fill: "{{ 'white' if ink == 'bw' else '#2f5d5038' if cell.ring == game.rings else '#f6eed966' }}"
        stroke: edge
        stroke-width: "{{ 0.8 if ink == 'color' else 0.4 }}"
      - if: ink == 'color'
        at: &centre ["{{ cell.x }}", "{{ cell.y }}"]
        shape: hex
        box: [-18.5, -21.4, 37, 42.8]
        fill: "linear-gradient(160deg, #ffffff40, #2f5d5024)"
      - if: ink == 'color' and 0 < cell.ring < game.rings
        for: spot in [[-9, -6], [7, -9], [10, 4], [-5, 10], [0, 0], [-12, 4]] | sample(3, cell.name)
        at: ["{{ cell.x + spot[0] }}", "{{ cell.y + spot[1] }}"]
        layers:
          - {shape: path, path: M-1 1 L-2.2 -1.4 L-0.4 0.2 L0 -2.4 L0.5 0.2 L2.2 -1.2 L1.1 1 Z, fill: moss, opacity: 0.7}
          - {if: cell.number is odd and loop.first, shape: ellipse, box: [-0.9, -3.6, 1.8, 1.8], fill: gold, stroke: white, stroke-width: 0.6}
      - if: cell.ring == game.rings
        art: "symbols#mountain"
        recolor: pine
        opacity: "{{ 1 if ink == 'bw' else 0.7 }}"
        at: *centre
        box: [-5, -5, 10, 10]
      - if: cell.ring == 0
        include: tile
        let: {card: {land: village, good: "{{ game.village_gives }}"}}
        at: *centre
        box: [-20, -23.1, 40, 46.2]
        scale: "{{ game.tile_mm / 40 }}"

  - {shape: rect, box: [10, 10, 108, 28], radius: 4, fill: night, stroke: gold, stroke-width: 0.6, shadow: [0, 1, 2], shadow-color: "#10281f99"}
  - box: [14, 11, 100, 26]
    valign: middle
    stack:
      - {text: "{{ kit.title | upper }}", font: display, size: 42, min-size: 20, tracking: 0.08, line-height: 1, color: cream, align: center}
      - {text: "{{ kit.subtitle }}", font: flavor, italic: true, size: 15, min-size: 10, color: gold, align: center}

  # The key to the outer ring, in the top right corner.
  - padding: 10
    align: right
    size: 11
    column:
      - width: 17.5em
        height: 4.6em
        layers:
          - {shape: rect, radius: 4, fill: cream, stroke: gold, stroke-width: 0.6, shadow: [0, 1, 2], shadow-color: "#10281f99"}
          - padding: [0.6em, 0.5em, 0.6em, 1em]
            gap: 0.7em
            size: 11
            align: left
            valign: middle
            row:
              - width: 2.9em
                layers:
                  - {shape: hex, fill: meadow, stroke: pine, stroke-width: 0.3}
                  - {padding: 0.6em, column: [{art: "symbols#mountain", recolor: pine}]}
              - {text: "{{ labels.rim | replace('#', game.players.least | string) }}", width: 1fr, min-size: 8, bold: true, balance: true}

  # The sun moves along these spaces, one in each round.
  - padding: 10
    align: center
    valign: bottom
    column:
      - width: auto
        layers:
          - {shape: rect, radius: 5, fill: night, stroke: gold, stroke-width: 0.6, shadow: [0, 1, 2], shadow-color: "#10281f99"}
          - padding: [1.5, 5.5, 4]
            gap: 2.5
            column:
              - gap: 6
                padding: [0, 1.5]
                row:
                  - for: month in labels.months
                    width: 1fr
                    column:
                      - {text: "{{ month | upper }}", height: 8, font: display, size: 13, tracking: 0.1, color: cream, align: left, valign: middle}
                      - {shape: line, height: 0, stroke: gold, stroke-width: 0.4}
              - gap: 3
                row:
                  - for: round in range(game.rounds)
                    width: "{{ game.token_mm + 1 }}"
                    height: "{{ game.token_mm + 1 }}"
                    layers:
                      - shape: ellipse
                        fill: "{{ 'linear-gradient(135deg, gold, rust)' if loop.last else 'radial-gradient(cream, sky)' }}"
                        stroke: edge
                        stroke-width: 0.3
                      - {text: "{{ loop.index }}", font: Nunito ExtraBold, size: 22, valign: middle}
