# The title and the pictures of the rulebook's cover, which scales them to its page.
size: [500, 648]
layers:
  - {text: "{{ kit.title }}", box: [20, 36, 460, 80], font: title, size: 66, min-size: 36, color: oxblood, align: center, valign: middle}
  - {text: "{{ kit.subtitle }}, {{ years }}", box: [10, 118, 480, 28], size: 20, min-size: 17, italic: true, align: center, fine-print: true}
  - {art: ornaments/cover, box: [10, 160, 480, 380]}
  - {text: "{{ label }}", box: [100, 548, 300, 44], font: title, size: 34, color: oxblood, align: center, valign: middle}
  - box: [75, 596, 350, 52]
    row:
      - {for: "arms in ['serf', 'farmer', 'merchant', 'monarch', 'baron', 'knight', 'miller']", art: "arms/{{ arms }}", width: 1fr}
