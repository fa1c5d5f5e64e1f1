# A quiz `card`. If it has a `right` letter, that choice is filled in, and the others fade.
size: ["{{ room }}", "{{ room_height }}"]
let:
  longest: "{{ min(card.choices | map('length') | max, longest_choice) }}"
layers:
  - {include: slides/frame, let: {id: quiz, tag: "{{ labels.answer if right else labels.question }} {{ card.question }}"}}
  - padding: [78, 30, 20]
    gap: 10
    column:
      - {include: slides/clue, height: 1fr, let: {clue: "{{ card.asked }}", picture: "{{ card.picture }}"}}
      - height: "{{ '24%' if card.choices | length == 2 and longest <= 12 else '76%' if longest > 90 else '60%' if longest > 30 or has_fractions else '46%' }}"
        columns: [50%, 50%]
        rows: [1fr]
        gap: 12
        valign: middle
        grid:
          - for: letter, choice in zip(labels.letters, card.choices)
            let:
              colour: "{{ 'white' if letter == right else 'line' if right else 'ink' }}"
            fill: "{{ 'green' if letter == right else 'white' }}"
            stroke: "{{ 'line' if right and letter != right else 'green' }}"
            stroke-width: 3
            radius: 18
            padding: [4, 14]
            gap: 12
            color: "{{ colour }}"
            row:
              - {text: "{{ letter }}", width: 40, font: display, size: 50, min-size: 36, line-height: 1}
              - {text: "{{ choice }}", width: 1fr, bold: true, size: 50, min-size: 12, line-height: 1.08}
