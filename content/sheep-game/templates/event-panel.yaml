# What an `event` does, for a slide or a poster: each effect, and where it goes on a child's sheet.
size: ["{{ room }}", "{{ room_height }}"]
let:
  keys: "{{ event | items | selectattr('1') | map('first') | map('replace', '_', '-') | list }}"
  effects: "{{ events.effects | selectattr('key', 'in', keys) | list }}"
  alone: "{{ effects | length == 1 }}"
layers:
  - {shape: rect, box: [1, 1, "{{ width - 2 }}", "{{ height - 2 }}"], fill: parchment, stroke: oxblood, stroke-width: 2, radius: 6}
  - padding: [5, 12]
    gap: 4
    align: center
    column:
      - text: "{{ ':die: ' ~ events.strikes['beaten' if event.host | default(false) else 'some'] | replace('#', range(1, event.odds + 1) | listed('or')) if event.odds else events.strikes.all }}"
        markdown: true
        font: display
        size: 28
        color: oxblood
      - {shape: line, height: 0, stroke: gold, stroke-width: 1.2}
      - height: 1fr
        gap: 12
        rule: gold
        stroke-width: 1.2
        min-size: 16
        row:
          - for: effect in effects
            let: {value: "{{ event[effect.key] if '#' in effect.says else 0 }}"}
            width: 1fr
            gap: 3
            column:
              - text: ":{{ effect.icon }}: {{ (effect.below_zero if value < 0 else effect.says) | replace('#', value | abs) }}"
                markdown: true
                font: display
                size: "{{ 48 if alone else min(room / effects | length / 9.2, 34) }}"
                line-height: 1.15
              - text: "{{ value < 0 and effect.how_below_zero | default('') or effect.how | default('') }}"
                size: "{{ 26 if alone else 22 }}"
                line-height: 1.05
                balance: true
