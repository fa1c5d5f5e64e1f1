# Five of the characters in a row, after skipping `first`, with their names.
size: [510, "{{ 120 if booklet else 96 if paper.height > 800 else 80 }}"]
layers:
  - for: who in parts.characters.records[first:first + 5] or parts.characters.records[:5]
    step: [102, 0]
    layers:
      - {art: "characters/{{ who.picture }}", box: [0, 0, 102, "{{ height - 16 }}"]}
      - {text: "{{ who.name }}", box: [0, "{{ height - 15 }}", 102, 15], font: display, size: 11, min-size: 7, color: muted, align: center, fine-print: true}
