# The back of the tuck box: what the game is, how it scores, and what is inside.
size: ["{{ room }}", "{{ room_height }}"]
background: "{{ 'grass' if ink == 'color' else 'white' }}"
let:
  inner: "{{ width - 26 }}"
  third: "{{ (inner + 3) / 3 }}"
layers:
  # It stops short of the thumb notch.
  - {shape: rect, box: [7, 7, "{{ width - 14 }}", "{{ height - 27 }}"], radius: 10, fill: cream, stroke: ink, stroke-width: 1.2}
  - {text: "{{ box_words.slogan }}", box: [13, 12, "{{ inner }}", 20], font: display, size: 14, min-size: 10, color: purple, align: center, valign: middle}
  - text: "{{ box_words.blurb }}"
    box: [13, 31, "{{ inner }}", 54]
    size: 8.5
    min-size: 7
    align: center
    valign: middle
    balance: true
  - for: row in rules.points
    let: {best: "{{ row.id == 'pair' }}"}
    at: ["{{ 13 + third * loop.index0 }}", 88]
    layers:
      - {shape: rect, box: [0, 0, "{{ third - 3 }}", 51], radius: 6, fill: "{{ 'butter' if best else 'white' }}", stroke: ink, stroke-width: "{{ 1.4 if best else 0.6 }}"}
      - {include: pages/heads, box: [2, 4, "{{ third - 7 }}", 20]}
      - box: [1, 25, "{{ third - 5 }}", 24]
        align: center
        valign: middle
        stack:
          - {text: "{{ box_words.scores[row.id] }}", size: 7.5, min-size: 6, bold: true}
          - {text: "{{ row.points | plural(box_words.point) }}", font: display, size: 10.5, min-size: 8, line-height: 1.1, color: green}
  - {art: scenery/sheep-reading, box: [14, 145, 50, 44]}
  - box: [69, 142, "{{ width - 81 }}", 50]
    valign: middle
    stack:
      - {text: "{{ parts.categories.count | plural(box_words.category_card) }}", font: display, size: 11, min-size: 8, line-height: 1.15, color: green}
      - {text: "{{ parts.puns.count | plural(box_words.pun_card) }}", font: display, size: 11, min-size: 8, line-height: 1.15, color: purple}
      - {text: "{{ box_words.bring }}", size: 7.5, min-size: 6, gap: 1}
  - {include: box/facts, box: [13, "{{ height - 63 }}", "{{ inner }}", 27]}
  - {text: "{{ box_words.notice }}", box: [13, "{{ height - 34 }}", "{{ inner }}", 11], size: 6.5, min-size: 6, color: muted, align: center, valign: middle}
