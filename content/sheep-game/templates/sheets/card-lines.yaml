# A rank card's sentences, each beside its picture.
size: ["{{ room }}", "{{ room_height }}"]
layers:
  - size: 11
    min-size: 9
    line-height: 1.03
    padding: [1, 0]
    gap: 1
    valign: justify
    column:
      - for: line in role_lines | selectattr('sheet', 'eq', card.id) | selectattr('under', 'in', ['first', 'turn', 'may'])
        gap: 3
        valign: middle
        row:
          - {art: "{{ line.picture }}", width: 17}
          - {text: "{{ line.text | replace('[upkeep]', upkeeps[deal.groups | length].gold) }}", width: 1fr, markdown: true}
