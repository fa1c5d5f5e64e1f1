# What an `event` does, for a slide or a poster: each effect, and where it goes on a child's sheet.
size: ["{{ room }}", "{{ room_height }}"]
let:
  keys: "{{ event | items | selectattr('1') | map('first') | map('replace', '_', '-') | list }}"
  effects: "{{ events.effects | selectattr('key', 'in', keys) | list }}"
  alone: "{{ effects | length == 1 }}"
  # An effect's headline is about nine times as wide as its type is large.
  effect_width: "{{ room / effects | length }}"
  headline_size: "{{ 48 if alone else min(effect_width / 9.2, 34) }}"
  unlucky_rolls: "{{ range(1, 7)[:event.odds or 0] | listed('or') }}"
  struck: "{{ events.strikes.beaten if event.host | default(false) else events.strikes.some }}"
layers:
  - {padding: 1, row: [{shape: rect, fill: parchment, stroke: oxblood, stroke-width: 2, radius: 6}]}
  - padding: [5, 12]
    gap: 4
    align: center
    column:
      - text: "{{ ':die: ' ~ struck | replace('#', unlucky_rolls) if event.odds else events.strikes.all }}"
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
                size: "{{ headline_size }}"
                line-height: 1.15
              - text: "{{ value < 0 and effect.how_below_zero | default('') or effect.how | default('') }}"
                size: "{{ 26 if alone else 22 }}"
                line-height: 1.05
                balance: true
