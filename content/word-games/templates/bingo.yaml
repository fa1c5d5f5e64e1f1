size: "{{ games.bingo.sizes[bingo_fit] }}"
let:
  head: "{{ (height * 0.155) | round }}"
  ball: "{{ head - 15 }}"
  column: "{{ (width - 16) / side }}"
  row: "{{ (height - head - 8) / side }}"
  left: "{{ 22 + 5 * (ball + 1.5) }}"
  tag: "{{ head * 1.25 }}"
  type: "{{ 16 if large_print else head * 0.27 }}"
  # One size that suits the longest word keeps the squares alike.
  largest: "{{ max(least_type + 3, min(row * 0.5, (column - 8) / (0.53 * max(longest_word, 1)))) }}"
  name: "{{ deal.students[card.card - 1].name if students else '' }}"
layers:
  - {shape: path, path: "M8 18 q0 -10 10 -10 H{{ width - 18 }} q10 0 10 10 V{{ head }} H8 Z", fill: red-tint}
  - for: letter, colour in zip('BINGO', ['red', 'amber', 'green', 'blue', 'purple'])
    at: [15, 12]
    step: ["{{ ball + 1.5 }}", 0]
    layers:
      - {shape: ellipse, box: [0, 0, "{{ ball }}", "{{ ball }}"], fill: "{{ colour }}", stroke: ink, stroke-width: 1.2}
      - {shape: ellipse, box: ["{{ ball * 0.16 }}", "{{ ball * 0.16 }}", "{{ ball * 0.68 }}", "{{ ball * 0.68 }}"], fill: white, stroke: ink, stroke-width: 0.5}
      - {text: "{{ letter }}", box: [0, 0, "{{ ball }}", "{{ ball }}"], font: display, size: "{{ ball * 0.6 }}", align: center, valign: middle, fine-print: true}
  - for: n in range(1, side)
    layers:
      - {shape: line, box: ["{{ 8 + n * column }}", "{{ head }}", 0, "{{ row * side }}"], stroke: red, stroke-width: 0.9}
      - {shape: line, box: [8, "{{ head + n * row }}", "{{ width - 16 }}", 0], stroke: red, stroke-width: 0.9}
  - {shape: line, box: [8, "{{ head }}", "{{ width - 16 }}", 0], stroke: red, stroke-width: 1.6}
  - {shape: rect, box: [8, 8, "{{ width - 16 }}", "{{ height - 16 }}"], radius: 10, stroke: red, stroke-width: 2}
  - if: squares < side * side
    art: icons/star
    box: ["{{ 8 + side // 2 * column }}", "{{ head + side // 2 * row + row * 0.12 }}", "{{ column }}", "{{ row * 0.76 }}"]
  - text: "{{ kit.title if kit.title | length <= 70 else '' }}"
    box: ["{{ left }}", 9.5, "{{ width - left - 16 }}", "{{ head * 0.24 }}"]
    size: "{{ head * 0.19 }}"
    min-size: 6
    line-height: 1
    bold: true
    valign: middle
    fine-print: true
  - {shape: rect, box: ["{{ left }}", "{{ 10 + head * 0.24 }}", "{{ width - left - tag - 18 }}", "{{ head * 0.76 - 13 }}"], radius: 5, fill: white, stroke: red, stroke-width: 0.7}
  - text: "{{ name or labels.name }}"
    box: ["{{ left + 5 }}", "{{ 10 + head * 0.24 }}", "{{ width - left - tag - 28 }}", "{{ head * 0.76 - 13 }}"]
    font: heavy
    size: "{{ type * 1.1 if name else type * 0.7 }}"
    min-size: 6
    line-height: 1
    color: "{{ 'ink' if name else 'muted' }}"
    valign: middle
    fine-print: true
  - text: "{{ labels.card }} {{ card.card }}"
    box: ["{{ width - tag - 15 }}", "{{ 10 + head * 0.24 }}", "{{ tag }}", "{{ head * 0.76 - 13 }}"]
    font: display
    size: "{{ type * 1.1 }}"
    min-size: "{{ least_type }}"
    line-height: 1
    color: red
    align: right
    valign: middle
  - for: call in card.squares
    if: call
    text: "{{ calls[call - 1].entry.answer }}"
    box: ["{{ 11 + loop.index0 % side * column }}", "{{ head + 2 + loop.index0 // side * row }}", "{{ column - 6 }}", "{{ row - 4 }}"]
    bold: true
    size: "{{ largest }}"
    min-size: "{{ least_type }}"
    line-height: 1.08
    align: center
    valign: middle
    balance: true
