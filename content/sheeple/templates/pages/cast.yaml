# Five of the characters in a row, after skipping `first`, with their names.
size: [510, "{{ 120 if booklet else 96 if paper.height > 800 else 80 }}"]
layers:
  - row:
      - for: who in parts.characters.records[first:first + 5] or parts.characters.records[:5]
        width: 102
        gap: 2
        column:
          - {art: "characters/{{ who.picture }}"}
          - {text: "{{ who.name }}", height: 14, font: display, size: 11, min-size: 7, color: muted, align: center, fine-print: true}
