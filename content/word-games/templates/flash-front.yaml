size: "{{ games.flash_cards.sizes[fit] }}"
least-size: 16
let:
  # Words grow with their card, by up to a third.
  growth: "{{ max(height / 187.5, 1) }}"
layers:
  - {include: parts/frame, let: {tag: "{{ number }}"}}
  - padding: [15, 18, 33]
    column:
      - {include: parts/answer, let: {answer: "{{ card.term }}", largest: 32}}
