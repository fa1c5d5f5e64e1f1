# A dice table: each roll, what it brings, and a bar for its odds.
size: [490, "{{ max((room_height - taken) * 490 / room, 490) }}"]
let:
  pitch: "{{ (height - 32) / table.rows | length }}"
  figure: "{{ min(pitch * 0.7, 44) }}"
  picture: "{{ min(pitch - 10, 56) }}"
  bar: "{{ min(pitch - 20, 46) }}"
layers:
  - for: words, left, wide in zip(heads, [0, 115, 268], [125, 140, 220])
    text: "{{ words }}"
    box: ["{{ left }}", 0, "{{ wide }}", 28]
    font: display
    size: 22
    color: oxblood
    align: "{{ 'left' if loop.last else 'center' }}"
  - {shape: line, box: [0, 31, 490, 0], stroke: gold, stroke-width: 1.5}
  - for: row, result, chance in zip(table.rows, results, chances)
    at: [0, 32]
    step: [0, "{{ pitch }}"]
    let: {long: "{{ 142 * chance / chances | max }}"}
    layers:
      - {if: ink == 'color' and loop.index is even, shape: rect, box: [0, 0, 490, "{{ pitch }}"], fill: parchment}
      - {if: ink != 'color', shape: line, box: [0, "{{ pitch }}", 490, 0], stroke: line, stroke-width: 0.8}
      - {text: "{{ row.roll | replace('-', '–') }}", box: [0, 0, 125, "{{ pitch }}"], font: display, size: "{{ figure }}", min-size: 24, align: center, valign: middle}
      - {text: "{{ result }}", box: [125, 0, 58, "{{ pitch }}"], font: display, size: "{{ figure }}", min-size: 24, color: oxblood, align: right, valign: middle}
      - {art: "icons/{{ icon }}", box: [190, "{{ (pitch - picture) / 2 }}", "{{ picture }}", "{{ picture }}"]}
      - {shape: rect, box: [268, "{{ (pitch - bar) / 2 }}", "{{ long }}", "{{ bar }}"], fill: "{{ 'light-gold' if ink == 'color' else 'white' }}", stroke: ink, stroke-width: 1.2, hatch: "{{ 'none' if ink == 'color' else 'rising' }}", hatch-color: "{{ 'ink' if ink == 'bw' else 'gold' }}", hatch-spacing: 3.5}
      - {text: "{{ chance | percent(1) }}", box: ["{{ 276 + long }}", 0, 72, "{{ pitch }}"], size: 22, valign: middle}
