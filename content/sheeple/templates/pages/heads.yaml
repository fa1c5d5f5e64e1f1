# As many heads as there are players in a `row` of the points table.
size: [230, 80]
layers:
  - align: center
    row:
      - for: player in range(row.players)
        art: "heads/{{ {'alone': 'thinking', 'pair': 'laughing'}.get(row.id, 'plain') }}"
        width: "{{ min(76, 230 / row.players) }}"
