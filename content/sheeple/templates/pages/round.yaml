# One `round` of an answer sheet: its category, numbered lines with a box for points, and the total.
# It leaves room for the name above and the reminder below. A `low` one, for a page on its side, has less of both.
# A `tight` one, for small paper, also has a smaller head and foot.
let:
  left_for_words: "{{ (85 if large_print else 94) if low else 250 if large_print else 196 if room > 140 else 206 }}"
  # A document shrinks a picture that is taller than this.
  tallest: "{{ room_height * 0.8 }}"
size: ["{{ room }}", "{{ min(room_height - left_for_words, tallest) }}"]
layers:
  - padding: 1
    size: 10.5
    valign: middle
    column:
      - height: "{{ 22 if tight else 26 }}"
        layers:
          # Only its top corners are round.
          - {shape: rect, radius: 10, fill: tint}
          - {padding: [10, 0, 0], column: [{shape: rect, fill: tint}]}
          - {text: "Round {{ round }}", font: display, size: "{{ 14 if tight else 17 }}", color: green, align: center}
      - height: "{{ '1.5em' if tight else 44 }}"
        padding: [2, 8, 0]
        valign: top
        row:
          - {text: Category, bold: true}
      - {shape: line, height: 0, stroke: green, stroke-width: 0.8}
      - padding: [3, 8, 2]
        align: justify
        color: muted
        line-height: 1
        row:
          - {text: Answers}
          - {text: Points}
      - height: 1fr
        padding: [3, 8, "{{ 4 if tight else 10 }}", 3]
        gap: "{{ 3 if tight else 7 }}"
        valign: bottom
        column:
          - for: line in range(rules.answer_sheet.lines)
            height: 1fr
            gap: 5
            row:
              - {text: "{{ loop.index }}", width: 14, size: 9, min-size: 6, line-height: 1, color: muted, align: right, fine-print: true}
              - {shape: line, height: 0, stroke: muted, stroke-width: 0.5}
              - {shape: rect, width: 24, radius: 4, stroke: muted, stroke-width: 0.7}
      - height: "{{ 24 if tight else 35 }}"
        padding: [0, 8, "{{ 4 if tight else 7 }}"]
        gap: 8
        align: right
        row:
          - {text: Total, font: display, size: "{{ 13 if tight else 16 }}"}
          - {shape: rect, width: 40, radius: 6, stroke: ink, stroke-width: 1.6}
  - {padding: 1, column: [{shape: rect, radius: 10, stroke: green, stroke-width: 1.3}]}
