# What an event does, in words and icons. Reads event, and wide (side by side for a poster, else a list).
size: ["{{ room }}", "{{ room_height }}"]
let:
  effects: "{{ events.effects | selectattr('key', 'in', event.keys() | list) | list }}"
  odds: "{{ event.odds | default(0) }}"
  head: "{{ 36 if wide else 17 }}"
  icon: "{{ 62 if wide else 16 }}"
  cell: "{{ min((width - 24) / (effects | length), 440) if wide else width - 16 }}"
  row: "{{ height - head - 4 if wide else min((height - head - 3) / (effects | length), 30) }}"
  left: "{{ (width - cell * (effects | length)) / 2 if wide else 8 }}"
layers:
  - {shape: rect, fill: parchment, stroke: oxblood, stroke-width: "{{ 2 if wide else 0.8 }}", radius: 5}
  - shape: line
    box: [8, "{{ head }}", "{{ width - 16 }}", 0]
    stroke: gold
    stroke-width: "{{ 1.2 if wide else 0.6 }}"
  - text: >-
      {{ ':die: ' ~ events.strikes.some | replace('#', range(1, odds + 1) | listed('or')) if odds else events.strikes.all }}
    markdown: true
    box: [8, 2, "{{ width - 16 }}", "{{ head - 2 }}"]
    font: display
    size: "{{ 25 if wide else 10.5 }}"
    color: oxblood
    align: "{{ 'center' if wide else 'left' }}"
    valign: middle
  - for: effect in effects
    let:
      value: "{{ event[effect.key] if '#' in effect.says else 0 }}"
      x: "{{ left + (cell * loop.index0 if wide else 0) }}"
      y: "{{ head + 2 + (0 if wide else row * loop.index0) }}"
    layers:
      - art: "icons/{{ effect.icon }}"
        box: ["{{ x }}", "{{ y + 1 }}", "{{ icon }}", "{{ row - 2 }}"]
      - text: "{{ (effect.below_zero if value < 0 else effect.says) | replace('#', value | abs) }}"
        box: ["{{ x + icon * 1.1 + 4 }}", "{{ y }}", "{{ cell - icon * 1.1 - 6 }}", "{{ row }}"]
        font: display
        size: "{{ 38 if wide else 12.5 }}"
        min-size: "{{ 24 if wide else 10.5 }}"
        line-height: 1
        valign: middle
        same-size: effect
