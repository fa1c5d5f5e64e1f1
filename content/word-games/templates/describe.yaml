size: "{{ games.describe_it.sizes[fit] }}"
let:
  split: "{{ (height * 0.33) | round }}"
  label: "{{ 24 if large_print else 16 }}"
layers:
  - shape: path
    path: M8 18 q0 -10 10 -10 H{{ width - 18 }} q10 0 10 10 V{{ split }} H36 l-14 9 l2 -9 H8 Z
    fill: pink-tint
    stroke: pink
    stroke-width: 1
  - {include: parts/frame, let: {tag: ""}}
  - include: parts/answer
    let: {answer: "{{ card.answer }}", largest: 21}
    box: [14, 12, "{{ width - 28 }}", "{{ split - 15 }}"]
  - if: card.avoid
    layers:
      - text: ":stop: {{ labels.avoid }}"
        markdown: true
        box: [14, "{{ split + 7 }}", "{{ width - 28 }}", "{{ label }}"]
        font: display
        size: "{{ 16 if large_print else 11 }}"
        color: pink
        align: center
        valign: middle
      - box: [14, "{{ split + label + 7 }}", "{{ width - 28 }}", "{{ height - split - label - 39 }}"]
        align: center
        valign: middle
        balance: true
        line-height: 1.15
        stack:
          # Reading the cell that the words came from lets an error name its line.
          - for: word in (card.entry.avoid or card.entry.clue and card.avoid)
            # A definition's first word has a capital, so the others get one too.
            text: "{{ word | capitalize if not card.entry.avoid and word == word | lower else word }}"
            bold: true
            size: "{{ 19 if large_print else 13.5 }}"
            min-size: "{{ least_type }}"
            gap: 2
  - if: not card.avoid
    text: "{{ labels.avoid_nothing }}"
    box: [18, "{{ split + 10 }}", "{{ width - 36 }}", "{{ height - split - 44 }}"]
    font: display
    size: "{{ 18 if large_print else 13 }}"
    color: pink
    align: center
    valign: middle
    balance: true
