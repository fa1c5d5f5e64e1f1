# The first slide, which keeps the first clue hidden until the class is ready.
size: ["{{ room }}", "{{ room_height }}"]
background: "{{ games[id].colour }}-tint"
layers:
  - padding: [40, 60]
    gap: 10
    align: center
    valign: middle
    balance: true
    column:
      - {art: "games/{{ id }}", height: 170}
      - {text: "{{ games[id].name }}", font: display, size: 96, line-height: 1, color: "{{ games[id].colour }}"}
      - {text: "{{ topic }}", height: 70, font: heavy, size: 44, min-size: 16}
      - {text: "{{ labels.ready[id] }}", size: 34}
