# A ruled page under a `heading`.
size: ["{{ room }}", "{{ room_height }}"]
layers:
  - padding: [36, 50, 40]
    gap: 28
    column:
      - {text: "{{ heading }}", height: 40, font: display, size: 26, min-size: 16, color: green, valign: middle}
      # The lines are far enough apart for large handwriting.
      - height: 1fr
        valign: justify
        column:
          - {for: line in range((room_height / 50) | round), shape: line, height: 0, stroke: line, stroke-width: 0.8}
      - {art: scenery/sheep-graduating, height: 96}
