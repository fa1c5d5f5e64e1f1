# An event's card. A turn's event has a solid band and a scene; an optional one has an open band and an icon.
size: poker
background: white
let:
  event: "{{ card }}"
  fixed: "{{ card.turn is defined }}"
  # Light ink pales the band. Black ink would empty it, and both kinds of card would look alike.
  black: "{{ fixed and ink == 'bw' }}"
  year: "{{ 'About ' if card.about }}{{ card.year }}"
  lines: "{{ [card.calm, card.crop, card.halve, card.sheep, card.levy, card.rate, card.frees_serfs] | select | list | length }}"
  effect_height: "{{ max(58 if lines > 1 else 46, 24 + 14 * lines) }}"
  effect_top: "{{ 237 - effect_height }}"
  words_top: "{{ 138 if fixed else 106 }}"
layers:
  - {shape: rect, box: [10, 10, 160, 232], stroke: gold, stroke-width: 1, radius: 7}
  - {shape: rect, box: [15, 15, 150, 18], fill: "{{ 'oxblood' if fixed else 'white' }}", stroke: oxblood, radius: 4}
  - {if: black, shape: rect, box: [15, 15, 150, 18], fill: black, radius: 4, keep-ink: true}
  - if: fixed and not black
    layers: &turn-and-year
      - {text: "Turn {{ card.turn }}", box: [21, 15, 60, 18], font: display, size: 12, color: white, valign: middle}
      - {text: "{{ year }}", box: [79, 15, 80, 18], font: display, size: 12, color: white, align: right, valign: middle}
  - {if: black, layers: *turn-and-year, keep-ink: true}
  - {if: fixed, art: "events/{{ card.picture }}", box: [15, 36, 150, 80]}
  - if: not fixed
    layers:
      - text: "Draw in {{ 'turn ' ~ card.draw[0] if card.draw[0] == card.draw[1] else 'turns ' ~ card.draw | join('–') }}"
        box: [15, 15, 150, 18]
        font: display
        size: 12
        color: oxblood
        align: center
        valign: middle
      - {art: ornaments/corner, box: [15, 37, 27, 27]}
      - {art: ornaments/corner, box: [138, 37, 27, 27], mirror: true}
      - {art: "icons/{{ card.icon }}", box: [42, 41, 40, 40]}
      - box: [83, 41, 56, 40]
        align: center
        valign: middle
        stack:
          - {if: card.about, text: About, size: 10.5, italic: true, line-height: 1}
          - {text: "{{ card.year }}", font: display, size: 23, min-size: 18, line-height: 1}
  - text: "{{ card.name }}"
    box: [17, "{{ words_top - 22 }}", 146, 22]
    font: title
    size: 19
    min-size: 12
    line-height: 1
    color: oxblood
    align: center
    valign: middle
  - box: [17, "{{ words_top }}", 146, "{{ effect_top - words_top - 2 }}"]
    align: center
    valign: middle
    stack:
      - {if: not fixed, text: "{{ card.story }}", size: 12.5, min-size: 10.5, line-height: 1.1, balance: true}
      - {text: "{{ card.question }}", size: 12, min-size: 10.5, line-height: 1.1, italic: true, color: oxblood, gap: 4, balance: true}
  - include: event-effect
    box: [15, "{{ effect_top }}", 150, "{{ effect_height }}"]
