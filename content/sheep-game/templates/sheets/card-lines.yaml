# A rank card's sentences, each beside its picture. They share the height by the rows that they need.
size: ["{{ room }}", "{{ room_height }}"]
let:
  lines: "{{ role_lines | selectattr('sheet', 'eq', card.id) | selectattr('under', 'in', ['first', 'turn', 'may']) | list }}"
  row: "{{ min((height - 1.5 * lines | length) / lines | sum(attribute='rows'), 17) }}"
  gap: "{{ (height - row * lines | sum(attribute='rows')) / lines | length }}"
layers:
  - for: line in lines
    let:
      tall: "{{ row * line.rows + gap }}"
      icon: "{{ min(row + gap - 1, 17) }}"
    at: [0, "{{ row * lines[:loop.index0] | sum(attribute='rows') + gap * loop.index0 }}"]
    layers:
      - {art: "{{ line.picture }}", box: [0, "{{ (tall - icon) / 2 }}", 17, "{{ icon }}"]}
      - text: "{{ line.text | replace('[upkeep]', upkeeps[deal.groups | length].gold) }}"
        markdown: true
        box: [20, 0, "{{ width - 20 }}", "{{ tall }}"]
        size: "{{ 10 if large_print else 11 }}"
        min-size: 9
        line-height: 1.03
        valign: middle
        same-size: lines
