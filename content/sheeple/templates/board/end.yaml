# The school or the university, on a space large enough for the whole flock. Reads `end`: start or finish.
size: ["{{ room }}", "{{ room_height }}"]
let:
  top: "{{ height - deep }}"
  zoom: "{{ width / 278 }}"
layers:
  - {art: "scenery/{{ 'school' if end == 'start' else 'university' }}", box: [0, 0, "{{ width }}", "{{ top + 3 }}"], valign: bottom}
  - {shape: rect, box: [8, "{{ top }}", "{{ width - 16 }}", "{{ deep }}"], radius: 14, fill: "{{ 'blue' if end == 'start' else 'purple' }}", stroke: ink, stroke-width: 2.5}
  - {shape: rect, box: [15, "{{ top + 7 }}", "{{ width - 30 }}", "{{ deep - 14 }}"], radius: 9, stroke: white, stroke-width: 2, dash: [0, 6]}
  - box: [23, "{{ top + 11 }}", "{{ width - 46 }}", "{{ deep - 22 }}"]
    font: display
    line-height: 1.05
    align: center
    valign: middle
    balance: true
    fine-print: "{{ sample | default(false) }}"
    stack:
      - {text: "{{ labels.board[end] | upper }}", size: "{{ max(16, 20 * zoom) }}", min-size: 14, tracking: 0.14, color: yellow}
      - {text: "{{ track[end] }}", size: "{{ (24 if track[end] | length > 15 else 32) * zoom }}", min-size: 14, color: white, gap: 3}
