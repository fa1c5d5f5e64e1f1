# What an event does, as a list for its card. Reads event.
size: ["{{ room }}", "{{ room_height }}"]
let:
  odds: "{{ event.odds or 0 }}"
  head: 17
  lines: >-
    {% for effect in events.effects if event[effect.key] -%}
    {% set value = event[effect.key] if '#' in effect.says else 0 -%}
    :{{ effect.icon }}: {{ (effect.below_zero if value < 0 else effect.says) | replace('#', value | abs) }}{{ '|' if not loop.last }}
    {%- endfor %}
layers:
  - {shape: rect, fill: parchment, stroke: oxblood, stroke-width: 0.8, radius: 5}
  - shape: line
    box: [8, "{{ head }}", "{{ width - 16 }}", 0]
    stroke: gold
    stroke-width: 0.6
  - text: >-
      {{ ':die: ' ~ events.strikes.some | replace('#', range(1, odds + 1) | listed('or')) if odds else events.strikes.all }}
    markdown: true
    box: [8, 2, "{{ width - 16 }}", "{{ head - 2 }}"]
    font: display
    size: 10.5
    color: oxblood
    align: center
    valign: middle
  - box: [6, "{{ head + 1 }}", "{{ width - 12 }}", "{{ height - head - 3 }}"]
    align: center
    valign: middle
    stack:
      - {for: "line in lines.split('|')", text: "{{ line }}", markdown: true, font: display, size: 15, min-size: 11, line-height: 1.2}
