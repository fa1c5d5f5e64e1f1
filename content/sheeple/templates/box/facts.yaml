# Players, ages and playing time, side by side.
size: ["{{ room }}", "{{ room_height }}"]
layers:
  - {shape: rect, radius: 8, fill: white, stroke: ink, stroke-width: 1}
  - padding: [4, 0]
    rule: line
    stroke-width: 0.6
    valign: middle
    line-height: 1
    row:
      - for: icon, figure, unit in [
          ['players', rules.players.least ~ '–' ~ rules.players.most, box_words.players],
          ['age', rules.ages.least ~ '–' ~ rules.ages.most, box_words.ages],
          ['timer', rules.minutes.game, box_words.minutes]]
        width: 1fr
        gap: 2
        align: center
        row:
          - {art: "icons/{{ icon }}", width: 16}
          - align: left
            stack:
              - {text: "{{ figure }}", font: display, size: 11, min-size: 8}
              - {text: "{{ unit }}", size: 7}
