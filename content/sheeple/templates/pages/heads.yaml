# As many heads as there are players in a `row` of the points table.
size: [230, 80]
let:
  picture: "{{ {'alone': 'thinking', 'pair': 'laughing'}.get(row.id, 'plain') }}"
layers:
  - for: n in range(row.players)
    art: "heads/{{ picture }}"
    box: ["{{ 115 + (n - row.players / 2) * 76 }}", 0, 76, 80]
