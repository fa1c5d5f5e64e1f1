# The back of the moderator's booklet: a picture for each lesson, over the `credit`.
size: ["{{ room }}", "{{ room_height }}"]
layers:
  - include: rulebook/frame
  - padding: [88, 50, 80, 56]
    gap: 8
    valign: middle
    fine-print: true
    column:
      - for: lesson in lessons.plans
        height: 1fr
        gap: 10
        row:
          - {art: "events/{{ (events.turns | lookup(lesson.turns[0], 'turn')).picture }}", width: 52%}
          - width: 1fr
            size: 11.5
            column:
              - {text: "{{ lesson_word }} {{ loop.index }}", italic: true, color: muted}
              - {text: "{{ lesson.title }}", font: display, size: 16, min-size: 10, color: oxblood}
              - text: "{{ turns_word }} {{ lesson.turns | first }}–{{ lesson.turns | last }}"
      - {art: ornaments/divider, height: 14}
      - {text: "{{ credit }}", height: 92, markdown: true, size: 10.5, min-size: 8, align: center, balance: true}
