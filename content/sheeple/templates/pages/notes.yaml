# A ruled page under a `heading`.
size: ["{{ room }}", "{{ room_height }}"]
let:
  pitch: "{{ 36 if large_print else 28 }}"
layers:
  - {text: "{{ heading }}", box: [50, 36, "{{ width - 100 }}", 40], font: display, size: 26, min-size: 16, color: green, valign: middle}
  - for: line in range(((height - 220) / pitch) | floor)
    shape: line
    box: [50, "{{ 76 + pitch * loop.index }}", "{{ width - 100 }}", 0]
    stroke: line
    stroke-width: 0.8
  - {art: scenery/sheep-graduating, box: [50, "{{ height - 136 }}", "{{ width - 100 }}", 96]}
