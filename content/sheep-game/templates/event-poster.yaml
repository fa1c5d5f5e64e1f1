# A turn's poster: a landscape page to pin up, where there is no projector. Reads event.
size: ["{{ room }}", "{{ room_height }}"]
let:
  edge: 32
  span: "{{ width - 2 * edge }}"
  picture_height: "{{ height - 392 }}"
  picture_width: "{{ picture_height * 320 / 170 }}"
  below: "{{ 104 + picture_height }}"
  year_width: "{{ 33 * (event.year | string | length) + 16 }}"
  phase_width: "{{ span / (lessons.phases | length) }}"
layers:
  - {shape: rect, box: ["{{ edge }}", 28, "{{ year_width }}", 64], fill: oxblood, stroke: oxblood, stroke-width: 2, radius: 5}
  - box: ["{{ edge }}", 28, "{{ year_width }}", 64]
    align: center
    valign: middle
    stack:
      - {if: event.about, text: About, size: 16, line-height: 1, italic: true, color: white}
      - {text: "{{ event.year }}", font: display, size: "{{ 42 if event.about else 52 }}", line-height: 0.95, color: white}
  - text: "{{ event.name }}"
    box: ["{{ edge + year_width + 16 }}", 28, "{{ span - year_width - 90 }}", 64]
    font: title
    size: 56
    min-size: 34
    line-height: 1.1
    color: oxblood
    valign: middle
  - box: ["{{ width - edge - 66 }}", 28, 66, 64]
    align: right
    valign: middle
    stack:
      - {text: "Turn {{ event.turn }}", font: display, size: 19}
      - {text: "of {{ events.turns | length }}", size: 17, color: muted}

  - art: "events/{{ event.picture }}"
    box: ["{{ edge }}", 104, "{{ picture_width }}", "{{ picture_height }}"]
  - box: ["{{ edge + picture_width + 18 }}", 104, "{{ span - picture_width - 18 }}", "{{ picture_height }}"]
    valign: middle
    stack:
      - {text: "{{ event.story }}", size: 26, min-size: 17, line-height: 1.17, balance: true}
      - {text: "{{ event.question }}", size: 26, min-size: 17, line-height: 1.12, italic: true, color: oxblood, gap: 10, balance: true}

  - {include: event-panel, box: ["{{ edge }}", "{{ below + 10 }}", "{{ span }}", 144]}

  - text: "**New this turn:** {{ event.new }}"
    markdown: true
    box: ["{{ edge }}", "{{ below + 156 }}", "{{ span }}", 46]
    size: 22
    min-size: 17
    line-height: 1.05
    align: center
    valign: middle
    balance: true

  - {shape: line, box: ["{{ edge }}", "{{ below + 205 }}", "{{ span }}", 0], stroke: gold, stroke-width: 1.2}
  - for: phase in lessons.phases
    at: ["{{ edge + phase_width * (loop.index0 + 0.5) - 62 }}", "{{ below + 214 }}"]
    layers:
      - {art: "icons/{{ phase.icon }}", box: [0, 0, 42, 42]}
      - box: [47, 0, 92, 42]
        valign: middle
        stack:
          - {text: "{{ phase.name }}", font: display, size: 20, line-height: 1.05, color: oxblood}
          - {text: "{{ (phase.first if event.turn == 1 else phase.minutes) | plural('minute') }}", size: 18, line-height: 1.05}
