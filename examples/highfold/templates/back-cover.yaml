# The rulebook's back cover.
size: ["{{ room }}", "{{ room_height }}"]
background: night
let:
  side: "{{ 24 if large_print else 44 }}"
  tall: "{{ 66 if large_print else 45 }}"
  top: "{{ height * (0.26 if large_print else 0.36) }}"
layers:
  - {if: ink != 'bw', art: panorama, fit: cover, box: [0, 0, "{{ width }}", "{{ top }}"]}
  - {if: ink != 'bw', shape: rect, box: [0, 0, "{{ width }}", "{{ top + 1 }}"], fill: "linear-gradient(to bottom, transparent 55%, night 98%)"}
  - {text: "{{ labels.turn }}", box: [40, "{{ top }}", "{{ width - 80 }}", 36], font: display, size: 26, color: gold, align: center}
  - for: step in labels.steps
    at: ["{{ side }}", "{{ top + 52 }}"]
    step: [0, "{{ tall + (8 if large_print else 13) }}"]
    layers:
      - {shape: hex, box: [0, "{{ tall / 2 - 18.5 }}", 32, 37], fill: brass}
      - {text: "{{ loop.index }}", box: [0, "{{ tall / 2 - 18.5 }}", 32, 37], font: Nunito ExtraBold, size: 18, align: center, valign: middle}
      - {shape: rect, box: [42, 0, "{{ width - 2 * side - 42 }}", "{{ tall }}"], radius: 6, fill: cream}
      - {text: "{{ step.text }}", markdown: true, box: [52, 2, "{{ width - 2 * side - 62 }}", "{{ tall - 4 }}"], size: "{{ 16 if large_print else 12 }}", min-size: 8, valign: middle}
  - {include: facts, box: ["{{ width / 2 - 72 }}", "{{ height - 62 }}", 144, 18]}
