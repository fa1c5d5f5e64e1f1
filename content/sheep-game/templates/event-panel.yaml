# What an `event` does, for a slide or a poster: each effect, and where it goes on a child's sheet.
size: ["{{ room }}", "{{ room_height }}"]
let:
  odds: "{{ event.odds or 0 }}"
  keys: "{{ event | items | selectattr('1') | map('first') | map('replace', '_', '-') | list }}"
  effects: "{{ events.effects | selectattr('key', 'in', keys) | list }}"
  cell: "{{ (width - 16) / (effects | length or 1) }}"
layers:
  - {shape: rect, box: [1, 1, "{{ width - 2 }}", "{{ height - 2 }}"], fill: parchment, stroke: oxblood, stroke-width: 2, radius: 6}
  - text: >-
      {{ ':die: ' ~ events.strikes.some | replace('#', range(1, odds + 1) | listed('or')) if odds else events.strikes.all }}
    markdown: true
    box: [8, 3, "{{ width - 16 }}", 38]
    font: display
    size: 28
    color: oxblood
    align: center
    valign: middle
  - {shape: line, box: [12, 41, "{{ width - 24 }}", 0], stroke: gold, stroke-width: 1.2}
  - {for: effect in effects, if: not loop.first, shape: line, box: [8, 49, 0, "{{ height - 59 }}"], step: ["{{ cell }}", 0], stroke: gold, stroke-width: 1.2}
  - for: effect in effects
    let:
      value: "{{ event[effect.key] if '#' in effect.says else 0 }}"
      how: "{{ value < 0 and effect.how_below_zero | default('') or effect.how | default('') }}"
    box: [15, 47, "{{ cell - 14 }}", "{{ height - 51 }}"]
    step: ["{{ cell }}", 0]
    align: center
    stack:
      - text: ":{{ effect.icon }}: {{ (effect.below_zero if value < 0 else effect.says) | replace('#', value | abs) }}"
        markdown: true
        font: display
        size: "{{ min(cell / 9, 34) if effects | length > 1 else 48 }}"
        min-size: 16
        line-height: 1.15
      - {text: "{{ how }}", size: "{{ 26 if effects | length == 1 else 22 }}", min-size: 16, line-height: 1.05, balance: true, gap: 3}
