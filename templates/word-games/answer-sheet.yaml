# A box for each question. The sheet is only as large as the quiz needs.
size:
  - "{{ 528 if large_print or quiz_key | length > 60 else 264 }}"
  - "{{ 62 + (40 if large_print else 25) * (min(quiz_key | length, 120) / (8 if large_print else 12 if quiz_key | length > 60 else 6)) | ceil + (20 if large_print else 0) }}"
let:
  across: "{{ 8 if large_print else 12 if width > 264 else 6 }}"
  row: "{{ 40 if large_print else 25 }}"
  column: "{{ (width - 28) / across }}"
  head: "{{ 62 if large_print else 42 }}"
  type: "{{ 16 if large_print else 10 }}"
  score: "{{ type * 7.5 }}"
layers:
  - {shape: rect, box: [8, 8, "{{ width - 16 }}", "{{ height - 16 }}"], radius: 10, stroke: green, stroke-width: 2}
  - {art: games/quiz, box: [13, 12, "{{ head - 14 }}", "{{ head - 14 }}"]}
  - {text: "{{ labels.name }}", box: ["{{ head + 2 }}", 14, "{{ type * 3.2 }}", "{{ head - 19 }}"], font: display, size: "{{ type }}", color: green, valign: bottom}
  - {shape: line, box: ["{{ head + type * 3.1 }}", "{{ head - 6 }}", "{{ width - head - type * 3.1 - score - 6 }}", 0], stroke: muted, stroke-width: 0.6}
  - {text: "{{ labels.score }}", box: ["{{ width - score }}", 14, "{{ type * 3.2 }}", "{{ head - 19 }}"], font: display, size: "{{ type }}", color: green, valign: bottom}
  - {shape: line, box: ["{{ width - score + type * 2.9 }}", "{{ head - 6 }}", "{{ score - type * 2.9 - 17 }}", 0], stroke: muted, stroke-width: 0.6}
  - for: question in card.questions
    at: [14, "{{ head + 5 }}"]
    step: ["{{ column }}", "{{ row }}"]
    columns: "{{ across }}"
    layers:
      - {text: "{{ question }}", box: [-2, 0, "{{ column * 0.47 }}", "{{ row - 4 }}"], size: "{{ type }}", min-size: "{{ least_type }}", bold: true, align: right, valign: middle}
      - {shape: rect, box: ["{{ column * 0.47 }}", 0, "{{ column * 0.5 }}", "{{ row - 4 }}"], radius: 4, stroke: green, stroke-width: 0.8}
