# The rulebook's cover. It is drawn 500 x 690 and scaled to the page.
size: ["{{ room }}", "{{ room_height }}"]
let:
  zoom: "{{ min((width - 95) / 500, (height - 100) / 690) }}"
layers:
  - include: rulebook/frame
  - scale: "{{ zoom }}"
    at: ["{{ (width - 500 * zoom) / 2 }}", "{{ (height - 690 * zoom) / 2 }}"]
    layers:
      - {text: "{{ kit.title }}", box: [20, 36, 460, 80], font: title, size: 66, min-size: 36, color: oxblood, align: center, valign: middle}
      - {text: "{{ kit.subtitle }}, {{ years }}", box: [10, 118, 480, 28], size: 20, min-size: 17, italic: true, align: center, fine-print: true}
      - {art: ornaments/cover, box: [10, 160, 480, 380]}
      - {text: "{{ label }}", box: [100, 548, 300, 44], font: title, size: 34, color: oxblood, align: center, valign: middle}
      - for: arms in ['serf', 'farmer', 'merchant', 'monarch', 'baron', 'knight', 'miller']
        art: "arms/{{ arms }}"
        box: [75, 596, 50, 52]
        step: [50, 0]
  # Outside the scaled group, so that large print can keep it large.
  - box: [40, "{{ height / 2 + 313 * zoom }}", "{{ width - 80 }}", 44]
    column: [{text: "{{ byline }}", size: "{{ max(17 * zoom, 11) }}", align: center}]
