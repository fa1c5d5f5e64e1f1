# It has no frame, which would show any drift between the two sides.
size: "{{ games.flash_cards.sizes[fit] }}"
least-size: 16
let:
  # Words grow with their card, by up to a third.
  growth: "{{ max(height / 187.5, 1) }}"
layers:
  - padding: [13, 16]
    gap: 3
    column:
      - include: parts/clue
        let: {clue: "{{ card.definition }}", picture: "{{ card.picture }}", example: "{{ card.example }}", largest: 15}
      - height: 16
        padding: [0, 28]
        gap: 6
        row:
          - &dots {shape: path, path: "M0 8 H{{ width }}", stroke: amber, stroke-width: 1.6, dash: [0, 5]}
          - {art: icons/bolt, width: 16}
          - *dots
