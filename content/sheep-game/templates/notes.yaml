# A ruled page under a `heading`.
size: ["{{ room }}", "{{ room_height }}"]
let:
  pitch: "{{ 34 if large_print else 25 }}"
layers:
  - {text: "{{ heading }}", box: [46, 38, "{{ width - 92 }}", 40], font: title, size: 28, min-size: 16, color: oxblood, valign: middle}
  - for: line in range(((height - 126) / pitch) | floor)
    shape: line
    box: [46, "{{ 80 + pitch * loop.index }}", "{{ width - 92 }}", 0]
    stroke: line
    stroke-width: 0.5
