# The cover of the moderator's guide.
size: ["{{ room }}", "{{ room_height }}"]
let:
  corner: "{{ width / 7 }}"
layers:
  - {shape: rect, box: [30, 30, "{{ width - 60 }}", "{{ height - 60 }}"], stroke: oxblood, stroke-width: 2}
  - {shape: rect, box: [35, 35, "{{ width - 70 }}", "{{ height - 70 }}"], stroke: gold}
  - {art: ornaments/corner, box: [42, 42, "{{ corner }}", "{{ corner }}"]}
  - {art: ornaments/corner, box: ["{{ width - 42 - corner }}", 42, "{{ corner }}", "{{ corner }}"], mirror: true}
  - {art: ornaments/corner, box: [42, "{{ height - 42 - corner }}", "{{ corner }}", "{{ corner }}"], rotate: 270}
  - {art: ornaments/corner, box: ["{{ width - 42 - corner }}", "{{ height - 42 - corner }}", "{{ corner }}", "{{ corner }}"], rotate: 180}
  - box: [70, "{{ height * 0.13 }}", "{{ width - 140 }}", "{{ height * 0.18 }}"]
    align: center
    valign: middle
    stack:
      - {text: "{{ kit.title }}", font: title, size: "{{ min(64, width / 9.5) }}", min-size: 30, line-height: 1.1, color: oxblood}
      - {text: "{{ kit.subtitle }}", size: 19, min-size: 12, italic: true, fine-print: true}
  - {art: arms/moderator, box: [70, "{{ height * 0.33 }}", "{{ width - 140 }}", "{{ height * 0.27 }}"]}
  - {text: "{{ parts.moderator_guide.title }}", box: [70, "{{ height * 0.62 }}", "{{ width - 140 }}", 50], font: display, size: 38, min-size: 24, align: center, valign: middle}
  - {art: ornaments/divider, box: [130, "{{ height * 0.62 + 56 }}", "{{ width - 260 }}", 20]}
  - box: [110, "{{ height * 0.62 + 80 }}", "{{ width - 220 }}", "{{ height * 0.38 - 140 }}"]
    align: center
    valign: middle
    stack:
      - {text: ":secret: For the teacher alone", markdown: true, font: display, size: "{{ 18 if large_print else min(18, width / 28) }}", min-size: 12, color: oxblood}
      - {text: A game by Ben Tucker, size: "{{ min(16, width / 30) }}", min-size: 11, italic: true, gap: 8, fine-print: true}
