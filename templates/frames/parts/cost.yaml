# The cost in the top left corner, where it shows in a fanned hand, and the icons of "needs" below it.
size: poker
let:
  cost: "{{ card.cost | default('') | string }}"
  needs: "{{ card.needs | default('') | entries }}"
layers:
  - if: needs
    box: [14.5, 22, 21, 230]
    column:
      - layers:
          - {shape: rect, area: needs, radius: 10.5, fill: cream, stroke: night, stroke-width: 0.6, shadow: [0, 1.2, 2]}
          - padding: [18, 0, 3]
            column:
              - {for: need in needs, text: ":{{ need }}:", markdown: true, height: 16.5, size: 13.5, line-height: 1, align: center, valign: middle}
  - if: cost
    layers:
      - {shape: ellipse, area: cost, box: [10.5, 9.5, 29, 29], fill: night, stroke: edge, stroke-width: 1.2, shadow: [0, 1.2, 2]}
      - {text: "{{ cost }}", box: [14, 13, 22, 22], font: Nunito ExtraBold, size: 18, min-size: 8, color: cream, align: center, valign: middle}
