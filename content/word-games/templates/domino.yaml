# The arrows show the way round the ring: each clue points at the next domino's answer.
size: "{{ games.dominoes.sizes[fit] }}"
least-size: 16
let:
  # Words grow with their card, by up to a third.
  growth: "{{ min(max(height / 132, 1), 4 / 3) }}"
layers:
  - padding: [8, 8, 26]
    row:
      - width: "{{ '65%' if longest_answer > 2 * longest_clue and longest_answer > 60 else '50%' if longest_answer > 100 else '44.5%' if kind == 'brief' else '37.5%' }}"
        layers:
          - {shape: path, path: "M0 10 q0 -10 10 -10 H{{ width }} V{{ height }} H0 Z", fill: blue-tint}
          - padding: [5, 8, 5, 0]
            gap: 4
            valign: middle
            row:
              - &arrow {shape: path, path: M0 0 l7 7 l-7 7 Z, fill: blue, width: 7, height: 14}
              - {include: parts/answer, width: 1fr, let: {answer: "{{ card.has.answer }}", largest: 19}}
      # The bar and its pin.
      - width: 0
        layers:
          - {shape: line, stroke: blue, stroke-width: 2}
          - {shape: ellipse, box: [-3.5, -3.5, 7, 7], at: [0, "{{ height / 2 }}"], fill: yellow, stroke: blue, stroke-width: 1.5}
      - width: 1fr
        padding: [4, 0, 3, 8]
        gap: 4
        valign: middle
        row:
          - include: parts/clue
            width: 1fr
            let: {clue: "{{ card.asks.clue }}", picture: "{{ card.asks.picture }}", example: "", largest: 13}
          - *arrow
  - {include: parts/frame, let: {tag: "{{ labels.set }} {{ card.set }}"}}
