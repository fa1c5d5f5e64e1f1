# Around every slide of the game `id`: a band with its emblem, the title and the slide's `tag`.
size: ["{{ room }}", "{{ room_height }}"]
let:
  colour: "{{ games[id].colour }}"
layers:
  - column:
      - height: 64
        fill: "{{ colour }}-tint"
        padding: [7, 30]
        gap: 14
        valign: middle
        row:
          - {art: "games/{{ id }}", width: 50}
          - {text: "{{ tag }}", font: display, size: 36, line-height: 1, color: "{{ colour }}"}
          - {text: "{{ topic }}", width: 1fr, height: 36, size: 20, min-size: 8, bold: true, align: right, fine-print: true}
      - {shape: rect, height: 4, fill: "{{ colour }}"}
