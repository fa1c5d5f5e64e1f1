# Players, ages and playing time, side by side.
size: ["{{ room }}", "{{ room_height }}"]
let:
  third: "{{ width / 3 }}"
layers:
  - {shape: rect, radius: 8, fill: white, stroke: ink, stroke-width: 1}
  - for: icon, figure, unit in [
      ['players', rules.players.least ~ '–' ~ rules.players.most, box_words.players],
      ['age', rules.ages.least ~ '–' ~ rules.ages.most, box_words.ages],
      ['timer', rules.minutes.game, box_words.minutes]]
    step: ["{{ third }}", 0]
    layers:
      - {if: not loop.first, shape: line, box: [0, 5, 0, "{{ height - 10 }}"], stroke: line, stroke-width: 0.6}
      - {art: "icons/{{ icon }}", box: ["{{ third / 2 - 23 }}", 0, 16, "{{ height }}"]}
      - box: ["{{ third / 2 - 5 }}", 1, "{{ third / 2 + 3 }}", "{{ height - 2 }}"]
        valign: middle
        stack:
          - {text: "{{ figure }}", font: display, size: 11, min-size: 8, line-height: 1}
          - {text: "{{ unit }}", size: 7, line-height: 1}
