# The valley. It is larger than the paper, so it prints on several sheets.
# In large print its words grow and the board does not, so that the tiles still fit their spaces.
unit: mm
let:
  # A space is a little wider than a tile, to allow for scissors.
  grid: "{{ hex_grid(game.tile_mm + 1.5, rings=game.rings) }}"
  track: "{{ square_grid(game.token_mm + 4, game.rounds, 1) }}"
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
        shape: hex
        box: ["{{ cell.x - 18.5 }}", "{{ cell.y - 21.4 }}", 37, 42.8]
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
        opacity: "{{ 1 if ink == 'bw' or large_print else 0.35 }}"
        box: ["{{ cell.x - 5 }}", "{{ cell.y - 5 }}", 10, 10]
      - if: cell.ring == 0
        include: tile
        let: {card: {land: village, good: "{{ game.village_gives }}"}}
        box: ["{{ cell.x - game.tile_mm / 2 }}", "{{ cell.y - game.tile_mm * 0.577 }}", "{{ game.tile_mm }}", "{{ game.tile_mm * 1.155 }}"]

  - {shape: rect, box: [10, 10, 108, 28], radius: 4, fill: night, stroke: gold, stroke-width: 0.6, shadow: [0, 1, 2], shadow-color: "#10281f99"}
  - box: [14, 11, 100, 26]
    valign: middle
    stack:
      - {text: "{{ kit.title | upper }}", font: display, size: 42, min-size: 20, tracking: 0.08, line-height: 1, color: cream, align: center}
      - {text: "{{ kit.subtitle }}", font: flavor, italic: true, size: "{{ 16 if large_print else 15 }}", min-size: 10, color: gold, align: center}

  - let: {zoom: "{{ 1.5 if large_print else 1 }}"}
    at: ["{{ width - 10 - 68 * zoom }}", 10]
    scale: "{{ zoom }}"
    layers:
      - {shape: rect, box: [0, 0, 68, 18], radius: 4, fill: cream, stroke: gold, stroke-width: 0.6, shadow: [0, 1, 2], shadow-color: "#10281f99"}
      - {shape: hex, box: [4, 2.5, 11.3, 13], fill: meadow, stroke: pine, stroke-width: 0.3}
      - {art: "symbols#mountain", recolor: pine, box: [6.4, 5.5, 6.5, 6.5]}
      - {text: "{{ labels.rim | replace('#', game.players.least | string) }}", box: [18, 2, 48, 14], size: 11, min-size: 8, bold: true, valign: middle, balance: true}

  # The sun moves along these spaces, one in each round.
  - at: ["{{ (width - track.width) / 2 }}", "{{ height - track.height - 13 }}"]
    layers:
      - {shape: rect, box: [-4, -10, "{{ track.width + 8 }}", "{{ track.height + 13 }}"], radius: 5, fill: night, stroke: gold, stroke-width: 0.6, shadow: [0, 1, 2], shadow-color: "#10281f99"}
      - for: month in labels.months
        let: {span: "{{ track.width / labels.months | length }}"}
        at: ["{{ span * loop.index0 }}", 0]
        layers:
          - {text: "{{ month | upper }}", box: [4, -8.5, 40, 8], font: display, size: "{{ 16 if large_print else 13 }}", tracking: 0.1, color: cream, valign: middle}
          - {shape: line, box: [3, -0.6, "{{ span - 6 }}", 0], stroke: gold, stroke-width: 0.4}
      - for: cell in track.cells
        layers:
          - shape: ellipse
            box: ["{{ cell.x - 10.5 }}", "{{ cell.y - 10 }}", 21, 21]
            fill: "{{ 'linear-gradient(135deg, gold, rust)' if loop.last else 'radial-gradient(cream, sky)' }}"
            stroke: edge
            stroke-width: 0.3
          - {text: "{{ cell.number }}", box: ["{{ cell.x - 8 }}", "{{ cell.y - 7.5 }}", 16, 16], font: Nunito ExtraBold, size: 22, align: center, valign: middle}
