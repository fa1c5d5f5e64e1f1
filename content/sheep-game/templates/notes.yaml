# A ruled page under a `heading`.
size: ["{{ room }}", "{{ room_height }}"]
layers:
  - padding: [38, 46, 46]
    valign: middle
    column:
      - {text: "{{ heading }}", height: 42, font: title, size: 28, min-size: 16, color: oxblood}
      - for: line in range((height / 32) | floor)
        height: 1fr
        valign: bottom
        row: [{shape: line, height: 0, stroke: line, stroke-width: 0.5}]
