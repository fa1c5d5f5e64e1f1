# One `round` of an answer sheet: its category, numbered lines with a box for points, and the total.
# It leaves room for the name above and the reminder below. A `low` one, for a page on its side, has less of both.
size: ["{{ room }}", "{{ room_height - (85 if large_print else 94) if low | default(false) else min(room_height * 0.8, room_height - (250 if large_print else 196 if room > 140 else 206)) }}"]
let:
  tight: "{{ low | default(false) }}"
  type: "{{ 16 if large_print else 10.5 }}"
  top: "{{ (66 if tight else 92) if large_print else 58 if tight else 86 }}"
  total: "{{ (20 if large_print else 18) if tight else 28 }}"
  foot: "{{ height - total - (5 if tight else 8) }}"
  pitch: "{{ (foot - top - (3 if tight else 10)) / rules.answer_sheet.lines }}"
  head: "{{ 22 if tight and not large_print else 24 if tight else 27 }}"
  side: "{{ min(pitch - 5, 24) }}"
layers:
  - {shape: path, path: "M1 {{ head }} V11 Q1 1 11 1 H{{ width - 11 }} Q{{ width - 1 }} 1 {{ width - 1 }} 11 V{{ head }} Z", fill: tint}
  - {shape: rect, box: [1, 1, "{{ width - 2 }}", "{{ height - 2 }}"], radius: 10, stroke: green, stroke-width: 1.3}
  - {text: "Round {{ round }}", box: [8, 3, "{{ width - 16 }}", "{{ head - 3 }}"], font: display, size: "{{ 14 if tight and not large_print else 17 }}", color: green, align: center, valign: middle}
  - {text: Category, box: [9, "{{ head + 2 }}", 100, 20], size: "{{ type }}", bold: true}
  - {shape: line, box: [1, "{{ top - 18 }}", "{{ width - 2 }}", 0], stroke: green, stroke-width: 0.8}
  - {text: Answers, box: [9, "{{ top - 17 }}", 80, 20], size: "{{ type }}", color: muted, valign: middle}
  - {text: Points, box: ["{{ width - 68 }}", "{{ top - 17 }}", 60, 20], size: "{{ type }}", color: muted, align: right, valign: middle}
  - for: line in range(1, rules.answer_sheet.lines + 1)
    at: [0, "{{ top + line * pitch }}"]
    layers:
      - {text: "{{ line }}", box: [4, -15, 15, 14], size: 9, color: muted, align: right, valign: bottom, fine-print: true}
      - {shape: line, box: [23, -1, "{{ width - side - 38 }}", 0], stroke: muted, stroke-width: 0.5}
      - {shape: rect, box: ["{{ width - side - 9 }}", "{{ -side - 1 }}", "{{ side }}", "{{ side }}"], radius: 4, stroke: muted, stroke-width: 0.7}
  - {text: Total, box: [9, "{{ foot }}", "{{ width - 66 }}", "{{ total }}"], font: display, size: "{{ 13 if tight and not large_print else 16 }}", align: right, valign: middle}
  - {shape: rect, box: ["{{ width - 49 }}", "{{ foot }}", 40, "{{ total }}"], radius: 6, stroke: ink, stroke-width: 1.6}
