# An event's card. A turn's event has a solid band and a scene; an optional one has an open band and an icon.
size: poker
background: white
let:
  fixed: "{{ card.turn is defined }}"
layers:
  - {shape: rect, box: [10, 10, 160, 232], stroke: gold, stroke-width: 1, radius: 7}
  - padding: 15
    gap: 2
    align: center
    valign: middle
    column:
      - <<: &band {height: 18, padding: [0, 6], radius: 4, stroke: oxblood, font: display, size: 12}
        if: fixed and ink != 'bw'
        fill: oxblood
        row: &turn-and-year
          - {text: "Turn {{ card.turn }}", width: 1fr, color: white, align: left}
          - {text: "{{ 'About ' if card.about }}{{ card.year }}", color: white}
      # Black ink would empty the band, and both kinds of card would look alike.
      - {<<: *band, if: fixed and ink == 'bw', fill: black, stroke: black, keep-ink: true, row: *turn-and-year}
      - <<: *band
        if: not fixed
        row:
          - text: "Draw in {{ 'turn ' ~ card.draw[0] if card.draw[0] == card.draw[1] else 'turns ' ~ card.draw | join('–') }}"
            color: oxblood

      - {if: fixed, art: "events/{{ card.picture }}", height: "{{ 58 if card.host | default(false) else 80 }}"}
      - if: not fixed
        height: 46
        row:
          - {art: ornaments/corner, width: 27, valign: top}
          - {art: "icons/{{ card.icon }}", width: 40}
          - width: 1fr
            line-height: 1
            column:
              - {if: card.about, text: About, size: 10.5, italic: true}
              - {text: "{{ card.year }}", font: display, size: 23, min-size: 18}
          - {art: ornaments/corner, width: 27, valign: top, mirror: true}

      - {text: "{{ card.name }}", height: 20, font: title, size: 19, min-size: 12, line-height: 1, color: oxblood}
      - height: 1fr
        gap: 4
        min-size: 10.5
        line-height: 1.1
        balance: true
        column:
          - {if: not fixed, text: "{{ card.story }}", size: 12.5}
          - {text: "{{ card.question }}", size: 12, italic: true, color: oxblood}

      - fill: parchment
        stroke: oxblood
        stroke-width: 0.8
        radius: 5
        padding: [2, 4, 4]
        gap: 2
        font: display
        markdown: true
        column:
          - text: "{{ ':die: ' ~ events.strikes['beaten' if card.host | default(false) else 'some'] | replace('#', range(1, card.odds + 1) | listed('or')) if card.odds else events.strikes.all }}"
            size: 10.5
            color: oxblood
          - {shape: line, height: 0, stroke: gold, stroke-width: 0.6}
          - for: effect in events.effects
            let: {value: "{{ card[effect.key] or 0 }}"}
            if: value
            text: ":{{ effect.icon }}: {{ (effect.below_zero if value < 0 else effect.says) | replace('#', value | abs) }}"
            size: 14
            min-size: 11
