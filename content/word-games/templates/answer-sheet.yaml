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
  tab: "{{ column * (0.4 if quiz_key | length < 100 else 0.49) }}"
  score: "{{ type * 7.5 }}"
layers:
  - {shape: rect, box: [8, 8, "{{ width - 16 }}", "{{ height - 16 }}"], radius: 10, stroke: green, stroke-width: 2}
  - {art: games/quiz, box: [13, 12, "{{ head - 14 }}", "{{ head - 14 }}"]}
  - {text: "{{ labels.name }}", box: ["{{ head + 2 }}", 14, "{{ type * 3.2 }}", "{{ head - 19 }}"], font: display, size: "{{ type }}", color: green, valign: bottom}
  - {shape: line, box: ["{{ head + type * 3.1 }}", "{{ head - 6 }}", "{{ width - head - type * 3.1 - score - 6 }}", 0], stroke: muted, stroke-width: 0.6}
  - {text: "{{ labels.score }}", box: ["{{ width - score }}", 14, "{{ type * 3.2 }}", "{{ head - 19 }}"], font: display, size: "{{ type }}", color: green, valign: bottom}
  - {shape: line, box: ["{{ width - score + type * 2.9 }}", "{{ head - 6 }}", "{{ score - type * 2.9 - 17 }}", 0], stroke: muted, stroke-width: 0.6}
  - for: question in card.questions
    at: [15.5, "{{ head + 5 }}"]
    step: ["{{ column }}", "{{ row }}"]
    columns: "{{ across }}"
    layers:
      - {shape: path, path: "M{{ tab }} 0 H4 q-4 0 -4 4 V{{ row - 7 }} q0 4 4 4 H{{ tab }} Z", fill: green-tint}
      - {shape: rect, box: [0, 0, "{{ column - 3 }}", "{{ row - 3 }}"], radius: 4, stroke: green, stroke-width: 0.8}
      - {text: "{{ question }}", box: [0, 0, "{{ tab }}", "{{ row - 3 }}"], size: "{{ type }}", min-size: "{{ least_type }}", bold: true, align: center, valign: middle}
