# The front of a category card: up to three categories, each with its dot.
size: poker
background: white
let:
  count: "{{ card.categories | length }}"
  row: "{{ 170 / count }}"
  # Even a lone category is held to a few lines, so that it reads at a glance.
  tall: "{{ min(row - (2 if large_print else 10), 84) }}"
  heads: [thinking, shepherd, lamb, graduate, plain, top-hat]
layers:
  - shape: path
    path: M9 21 Q9 9 21 9 H159 Q171 9 171 21 V41 {% for n in range(9) %} a11 11 0 0 1 -18 0 {% endfor %} Z
    fill: grass
    stroke: green
    stroke-width: 1.2
  - {shape: path, path: M9 221 H171 V232 Q171 243 160 243 H20 Q9 243 9 232 Z, fill: tint, stroke: green, stroke-width: 0.8}
  - {shape: rect, box: [9, 9, 162, 234], radius: 11, stroke: green, stroke-width: 2}
  - text: "{{ labels.category.blue }}"
    box: [28, 222, "{{ 104 if large_print else 58 }}", 18]
    size: "{{ 14.5 if large_print else 8.5 }}"
    bold: true
    valign: middle
  - {art: icons/blue-dot, box: [16, 226, 10, 10]}
  - if: not large_print and settings.categories == 'all'
    layers:
      - {art: icons/red-dot, box: [86, 226, 10, 10]}
      - {text: "{{ labels.category.red }}", box: [98, 222, 44, 18], size: 8.5, bold: true, valign: middle}

  - text: "{{ labels.category.heading if count > 1 else labels.category.heading_alone }}"
    box: [19, 13, 108, 28]
    font: display
    size: 19
    min-size: 15
    valign: middle
  - {art: "heads/{{ heads[(number - 1) % (heads | length)] }}", box: [124, 11, 42, 42]}
  - text: "C{{ number }}"
    box: [142, 222, 22, 18]
    size: 8
    min-size: 6
    color: muted
    align: right
    valign: middle
    fine-print: true
  - {area: number, box: [152, 226, 21, 10], layers: []}

  - for: item in card.categories
    at: [0, 50]
    step: [0, "{{ row }}"]
    layers:
      - {art: "icons/{{ item.dot }}-dot", box: [17, "{{ row / 2 - 8 }}", 16, 16]}
      - box: [39, "{{ (row - tall) / 2 }}", "{{ 128 if large_print else 125 }}", "{{ tall }}"]
        valign: middle
        same-size: categories
        line-height: 1.08
        balance: true
        stack:
          - {text: "{{ item.text }}", font: heavy, size: "{{ 15.5 if count > 2 else 19 }}", min-size: 13}
          - if: item.example
            text: "{{ labels.category.example }} {{ item.example }}"
            size: "{{ 14.6 if large_print else 11 }}"
            min-size: "{{ 13 if large_print else 9 }}"
            italic: true
            color: muted
            gap: 1.5
      # Where the rulebook points.
      - {if: loop.first, area: category, box: [110, "{{ row / 2 - 6 }}", 30, 12], layers: []}
      - {if: "item.dot not in card.categories[:loop.index0] | at('dot')", area: "{{ item.dot }}-dot", box: [10, "{{ row / 2 - 4 }}", 16, 8], layers: []}
      - {if: item.example, area: example, box: [110, "{{ row / 2 + 4 }}", 10, 10], layers: []}
      - {if: not loop.last, shape: line, box: [19, "{{ row }}", 143, 0], stroke: line, stroke-width: 1.4, dash: [0, 4.4]}
