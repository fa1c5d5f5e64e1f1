# The back of the moderator's booklet: a picture for each lesson, over the `credit`.
size: ["{{ room }}", "{{ room_height }}"]
let:
  foot: "{{ height - 196 }}"
  pitch: "{{ (foot - 84) / lessons.plans | length }}"
  split: "{{ width * 0.54 }}"
layers:
  - include: rulebook/frame
  - for: lesson in lessons.plans
    at: [0, "{{ 84 + pitch * loop.index0 }}"]
    layers:
      - {art: "events/{{ (events.turns | lookup(lesson.turns[0], 'turn')).picture }}", box: [56, 4, "{{ split - 66 }}", "{{ pitch - 8 }}"]}
      - box: ["{{ split }}", 0, "{{ width - split - 46 }}", "{{ pitch }}"]
        valign: middle
        fine-print: true
        stack:
          - {text: "{{ lesson_word }} {{ loop.index }}", size: 11.5, italic: true, color: muted}
          - {text: "{{ lesson.title }}", font: display, size: 16, min-size: 10, line-height: 1.1, color: oxblood}
          - {text: "{{ turns_word }} {{ lesson.turns | first }}–{{ lesson.turns | last }}", size: 11.5, gap: 2}
  - {art: ornaments/divider, box: [110, "{{ foot + 2 }}", "{{ width - 220 }}", 14]}
  - {text: "{{ credit }}", markdown: true, box: [56, "{{ foot + 20 }}", "{{ width - 112 }}", 96], size: 10.5, min-size: 8, align: center, valign: middle, balance: true, fine-print: true}
