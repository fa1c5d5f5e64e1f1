# The front of a category card: up to three categories, each with its dot.
size: poker
background: white
# A teacher's own list may need the room of smaller type, and then gets larger cards.
least-size: "{{ 13 if parts.categories.replaced else 14 }}"
let:
  count: "{{ card.categories | length }}"
  heads: [thinking, shepherd, lamb, graduate, plain, top-hat]
layers:
  - shape: path
    path: M9 21 Q9 9 21 9 H159 Q171 9 171 21 V41 {% for n in range(9) %} a11 11 0 0 1 -18 0 {% endfor %} Z
    fill: grass
    stroke: green
    stroke-width: 1.2
  - {shape: path, path: M9 221 H171 V232 Q171 243 160 243 H20 Q9 243 9 232 Z, fill: tint, stroke: green, stroke-width: 0.8}
  - {shape: rect, box: [9, 9, 162, 234], radius: 11, stroke: green, stroke-width: 2}
  - text: "{{ labels.category.heading if count > 1 else labels.category.heading_alone }}"
    box: [19, 13, 108, 28]
    font: display
    size: 19
    min-size: 15
    valign: middle
  - {art: "heads/{{ heads[(number - 1) % (heads | length)] }}", box: [124, 11, 42, 42]}

  - box: [16, 222, 148, 18]
    gap: 2
    valign: middle
    size: 8.5
    bold: true
    row:
      - {art: icons/blue-dot, width: 10}
      - {text: "{{ labels.category.blue }}"}
      # In large print there is room to explain only the dot that matters to a child.
      - if: not large_print and settings.categories == 'all'
        padding: [0, 0, 0, 3]
        gap: 2
        row:
          - {art: icons/red-dot, width: 10}
          - {text: "{{ labels.category.red }}"}
      - {text: "C{{ number }}", width: 1fr, size: 8, min-size: 6, bold: false, color: muted, align: right, fine-print: true}
  - {area: number, box: [152, 226, 21, 10], layers: []}

  - box: [17, 50, 149, 170]
    valign: middle
    column:
      - for: item in card.categories
        height: 1fr
        layers:
          - gap: 6
            padding: [4.5, 0]
            row:
              - {art: "icons/{{ item.dot }}-dot", width: 16}
              - width: 1fr
                # Even a lone category is held to a few lines, so that it reads at a glance.
                height: 84
                line-height: 1.08
                balance: true
                stack:
                  - {text: "{{ item.text }}", font: heavy, size: "{{ 15.5 if count > 2 else 19 }}", min-size: 13}
                  - {if: item.example, text: "{{ labels.category.example }} {{ item.example }}", size: 11, min-size: 9, italic: true, color: muted, gap: 1.5}
          - {if: not loop.last, shape: line, box: [2, "{{ height }}", 143, 0], stroke: line, stroke-width: 1.4, dash: [0, 4.4]}
          # Where the rulebook points, from the middle of the dot's left side.
          - at: [0, "{{ height / 2 }}"]
            layers:
              - {if: loop.first, area: category, box: [93, -6, 30, 12], layers: []}
              - {if: "item.dot not in card.categories[:loop.index0] | at('dot')", area: "{{ item.dot }}-dot", box: [-7, -4, 16, 8], layers: []}
              - {if: item.example, area: example, box: [93, 4, 10, 10], layers: []}
