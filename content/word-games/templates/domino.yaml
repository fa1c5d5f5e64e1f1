# The arrows show the way round the ring: each clue points at the next domino's answer.
size: "{{ games.dominoes.sizes[fit] }}"
let:
  split: "{{ width * (0.45 if kind == 'brief' else 0.38) }}"
  middle: "{{ (height - 18) / 2 }}"
layers:
  - {shape: path, path: "M8 18 q0 -10 10 -10 H{{ split }} V{{ height - 26 }} H8 Z", fill: blue-tint}
  - {shape: line, box: ["{{ split }}", 8, 0, "{{ height - 34 }}"], stroke: blue, stroke-width: 2}
  - {shape: ellipse, box: ["{{ split - 3.5 }}", "{{ middle - 3.5 }}", 7, 7], fill: yellow, stroke: blue, stroke-width: 1.5}
  - {include: parts/frame, let: {tag: "{{ labels.set }} {{ card.set }}"}}
  - {shape: path, path: "M8 {{ middle - 7 }} l7 7 l-7 7 Z M{{ width - 15 }} {{ middle - 7 }} l7 7 l-7 7 Z", fill: blue}
  - include: parts/answer
    let: {answer: "{{ card.has.answer }}", largest: 19}
    box: [19, 13, "{{ split - 27 }}", "{{ height - 46 }}"]
  - include: parts/clue
    let: {clue: "{{ card.asks.clue }}", picture: "{{ card.asks.picture }}", example: "", largest: 13}
    box: ["{{ split + 8 }}", 12, "{{ width - split - 27 }}", "{{ height - 41 }}"]
