# The answer that a player calls out, in a speech bubble, above the question that they then ask.
size: "{{ games.loop.sizes[fit] }}"
least-size: 16
let:
  # Words grow with their card, by up to a third.
  growth: "{{ min(width / 176, 4 / 3) }}"
layers:
  - padding: [8, 8, 26]
    size: 11.5
    line-height: 1
    column:
      - height: "{{ '70%' if longest_answer > 2 * longest_clue and longest_answer > 60 else '50%' if longest_answer > 100 or has_fractions and kind == 'brief' else '40%' if kind == 'brief' or has_fractions else '33.5%' }}"
        layers:
          - shape: path
            path: M0 10 q0 -10 10 -10 H{{ width - 10 }} q10 0 10 10 V{{ height }} H{{ width / 2 + 8 }} l-8 7 l-8 -7 H0 Z
            fill: teal-tint
            stroke: teal
            stroke-width: 1
          - padding: [3.5, 7, 2]
            column:
              - height: 1.2em
                valign: middle
                font: display
                row:
                  - {text: "{{ settings.i_have }}", width: 1fr, min-size: 9, color: teal}
                  - if: card.starts
                    fill: ink
                    radius: 10
                    padding: [0, 0.6em]
                    keep-ink: true
                    row:
                      - {text: "{{ labels.start | upper }}", size: 10, color: white}
              - {include: parts/answer, let: {answer: "{{ card.has.answer }}", largest: 20}}
      - height: 1fr
        padding: [3, 7, 6]
        column:
          - {text: "{{ settings.who_has }}", height: 1.3em, valign: middle, font: display, min-size: 9, color: teal}
          - include: parts/clue
            let: {clue: "{{ card.asks.clue }}", picture: "{{ card.asks.picture }}", example: "", largest: 12.5}
  - {include: parts/frame, let: {tag: "{{ labels.set }} {{ card.set }}"}}
