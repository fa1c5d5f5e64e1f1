# Answers are on a tint, or in a double frame in black ink, so that the two kinds differ at a glance.
size: "{{ games.memory.sizes[fit] }}"
let:
  inside: [16, 14, "{{ width - 32 }}", "{{ height - 47 }}"]
layers:
  - if: card.shows == 'answer'
    shape: rect
    box: [12, 12, "{{ width - 24 }}", "{{ height - 42 }}"]
    radius: 7
    fill: purple-tint
    stroke: purple
    stroke-width: 0.6
  - {include: parts/frame, let: {tag: "{{ labels.set }} {{ card.set }}"}}
  - if: card.shows == 'answer'
    include: parts/answer
    let: {answer: "{{ card.pair.answer }}", largest: 19}
    box: "{{ inside }}"
  - if: card.shows == 'clue'
    include: parts/clue
    let: {clue: "{{ card.pair.clue }}", picture: "{{ card.pair.picture }}", example: "", largest: 13}
    box: "{{ inside }}"
