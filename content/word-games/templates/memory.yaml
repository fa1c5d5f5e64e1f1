# Answers are on a tint, or in a double frame in black ink, so that the two kinds differ at a glance.
size: "{{ games.memory.sizes[fit] }}"
least-size: 16
let:
  # Words grow with their card, by up to a third.
  growth: "{{ min(min(width, height) / 132, 4 / 3) }}"
layers:
  - if: card.shows == 'answer'
    padding: [12, 12, 30]
    column:
      - {shape: rect, radius: 7, fill: purple-tint, stroke: purple, stroke-width: 0.6}
  - {include: parts/frame, let: {tag: "{{ labels.set }} {{ card.set }}"}}
  - padding: [14, 16, 33]
    column:
      - if: card.shows == 'answer'
        include: parts/answer
        let: {answer: "{{ card.pair.answer }}", largest: 19}
      - if: card.shows == 'clue'
        include: parts/clue
        let: {clue: "{{ card.pair.clue }}", picture: "{{ card.pair.picture }}", example: "", largest: 13}
