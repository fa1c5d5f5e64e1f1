# A row of a category sheet. Each of its `boxes` is a round's number, and a card's categories.
# So many `rows_a_page` fill what the heading leaves.
size: ["{{ room }}", auto]
let:
  least_height: "{{ room_height * (0.6 if room < 450 else 0.71) / rows_a_page }}"
  is_narrow: "{{ room < 450 }}"
layers:
  - padding: 1
    gap: 8
    columns: 2
    grid:
      - for: round, card in boxes
        min-height: "{{ least_height }}"
        radius: 11
        stroke: green
        stroke-width: 1.5
        padding: [4, 7]
        gap: "{{ 4 if is_narrow else 9 }}"
        valign: middle
        row:
          - width: "{{ 22 if is_narrow else 30 }}"
            height: 44
            radius: 8
            fill: grass
            column:
              - {text: "{{ round }}", font: display, size: "{{ 16 if is_narrow else 21 }}", align: center}
          - width: 1fr
            gap: 0.5em
            size: "{{ 13 if is_narrow else 15 }}"
            line-height: 1.05
            column:
              - for: item in card.categories
                gap: 5
                row:
                  - {art: "icons/{{ item.dot }}-dot", width: 14}
                  - width: 1fr
                    balance: true
                    stack:
                      - {text: "{{ item.text }}", font: heavy}
                      - {if: item.example, text: "{{ labels.category.example }} {{ item.example }}", size: 10.5, italic: true, color: muted}
