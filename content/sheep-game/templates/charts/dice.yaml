# A dice table: each roll, what it brings, and a bar for its odds.
# It is drawn 490 wide, and scaled to fill the page, less the height that is `taken`.
size: [490, "{{ max(height_left / zoom, 490) }}"]
let:
  zoom: "{{ room / 490 }}"
  height_left: "{{ room_height - taken }}"
  figure_size: "{{ min(350 / results | length, 44) }}"
  likeliest: "{{ chances | max }}"
  longest_bar: 142
layers:
  - valign: middle
    column:
      - <<: &three-columns {columns: [125, 143, 1fr], rows: [1fr]}
        height: 31
        grid:
          - {for: words in heads, text: "{{ words }}", font: display, size: 22, color: oxblood, align: "{{ 'left' if loop.last else 'center' }}"}
      - {shape: line, height: 0, stroke: gold, stroke-width: 1.5}
      # Stripes show only in full colour, so elsewhere lines lead the eye instead.
      - height: 1fr
        rule: "{{ 'none' if ink == 'color' else 'line' }}"
        stroke-width: 0.8
        column:
          - <<: *three-columns
            for: row, result, chance in zip(table.rows, results, chances)
            height: 1fr
            fill: "{{ 'parchment' if ink == 'color' and loop.index is even else 'none' }}"
            line-height: 1
            grid:
              - <<: &figure {font: display, size: "{{ figure_size }}", min-size: 24}
                text: "{{ row.roll | replace('-', '–') }}"
                align: center
              - gap: 7
                padding: [5, 0]
                row:
                  - {<<: *figure, text: "{{ result }}", width: 58, color: oxblood, align: right}
                  - {art: "icons/{{ icon }}", width: 56}
              - gap: 8
                row:
                  - shape: rect
                    width: "{{ longest_bar * chance / likeliest }}"
                    height: 60%
                    fill: "{{ 'light-gold' if ink == 'color' else 'white' }}"
                    stroke: ink
                    stroke-width: 1.2
                    hatch: "{{ 'none' if ink == 'color' else 'rising' }}"
                    hatch-color: "{{ 'ink' if ink == 'bw' else 'gold' }}"
                    hatch-spacing: 3.5
                  - {text: "{{ chance | percent(1) }}", size: 22}
