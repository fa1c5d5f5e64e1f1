# The back of the tuck box: what the game is, how it scores, and what is inside.
size: ["{{ room }}", "{{ room_height }}"]
background: "{{ 'grass' if ink == 'color' else 'white' }}"
layers:
  # It stops short of the thumb notch.
  - padding: [7, 7, 20]
    column:
      - height: 1fr
        radius: 10
        fill: cream
        stroke: ink
        stroke-width: 1.2
        padding: [6, 6, 4]
        gap: 3
        align: center
        valign: middle
        column:
          - {text: "{{ box_words.slogan }}", font: display, size: 14, min-size: 10, color: purple}
          - {text: "{{ box_words.blurb }}", height: 1fr, size: 8.5, min-size: 7, balance: true}
          - height: 51
            gap: 3
            row:
              - for: row in rules.points
                let: {best: "{{ row.id == 'pair' }}"}
                width: 1fr
                radius: 6
                fill: "{{ 'butter' if best else 'white' }}"
                stroke: ink
                stroke-width: "{{ 1.4 if best else 0.6 }}"
                padding: [3, 1]
                column:
                  - {include: pages/heads, height: 1fr}
                  - {text: "{{ box_words.scores[row.id] }}", size: 7.5, min-size: 6, bold: true}
                  - {text: "{{ row.points | plural(box_words.point) }}", font: display, size: 10.5, min-size: 8, line-height: 1.1, color: green}
          - height: 50
            gap: 6
            row:
              - {art: scenery/sheep-reading, width: 50}
              - width: 1fr
                align: left
                stack:
                  - {text: "{{ parts.categories.count | plural(box_words.category_card) }}", font: display, size: 11, min-size: 8, line-height: 1.15, color: green}
                  - {text: "{{ parts.puns.count | plural(box_words.pun_card) }}", font: display, size: 11, min-size: 8, line-height: 1.15, color: purple}
                  - {text: "{{ box_words.bring }}", size: 7.5, min-size: 6, gap: 1}
          - {include: box/facts, height: 27}
          - {text: "{{ box_words.notice }}", size: 6.5, min-size: 6, color: muted}
