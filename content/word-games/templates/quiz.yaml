# Short choices stand two by two, and long ones one below another. All four share one size.
size: "{{ games.quiz.sizes[quiz_fit] }}"
least-size: 16
let:
  longest: "{{ min(card.choices | map('length') | max, longest_choice) }}"
  is_long: "{{ longest > 20 or not has_sums and card.choices | map('words') | flatten | reject('shorter', 14) | length > 0 }}"
  # Words grow with their card, by up to a third.
  growth: "{{ min(width / 264, 4 / 3) }}"
  # How much of the card the choices take.
  share: "{{ '24%' if card.choices | length == 2 and longest <= 12 else ('69%' if longest > card.asked | length else '51%') if is_long else '60%' if has_fractions and longest_clue <= 40 else '44%' if kind == 'brief' else '35%' }}"
layers:
  - {include: parts/frame, let: {tag: ""}}
  - padding: [8, 8, 31]
    size: 12
    column:
      - height: 1fr
        gap: 6
        row:
          - width: 2.5em
            height: 2.5em
            layers:
              - {shape: path, path: "M0 10 q0 -10 10 -10 H{{ width }} V{{ height - 10 }} q0 10 -10 10 H0 Z", fill: green, stroke: green, stroke-width: 2}
              - {text: "{{ card.question }}", box: [0, 0, "{{ width }}", "{{ height }}"], font: display, size: "{{ height * 0.66 }}", min-size: "{{ 14 if card.question < 1000 else 9 }}", color: white, align: center, valign: middle}
          - width: 1fr
            padding: [5, 10, 4, 0]
            column:
              - {include: parts/clue, let: {clue: "{{ card.asked }}", picture: "{{ card.picture }}", example: "", largest: 14.5}}
      - height: "{{ share }}"
        columns: "{{ 1 if is_long else 2 }}"
        rows: [1fr]
        gap: [4, 3]
        padding: [0, 7, 2]
        valign: middle
        grid:
          - for: letter, choice in zip(labels.letters, card.choices)
            stroke: green
            stroke-width: 0.8
            radius: 7
            padding: [1, 3, 1, 4]
            gap: 4
            row:
              - width: 1.4em
                height: 1.4em
                layers:
                  - {shape: rect, radius: 12, fill: green-tint, stroke: green, stroke-width: 0.8}
                  - {text: "{{ letter }}", font: display, line-height: 1, align: center}
              - text: "{{ choice }}"
                width: 1fr
                bold: "{{ longest <= 30 }}"
                size: "{{ growth * (18 if longest <= (8 if has_sums else 5) else 14) }}"
                min-size: 9
                line-height: 1.08
