# It has no frame, which would show any drift between the two sides.
size: "{{ games.flash_cards.sizes[fit] }}"
layers:
  - {shape: line, box: [44, "{{ height - 21 }}", "{{ width / 2 - 58 }}", 0], stroke: amber, stroke-width: 1.6, dash: [0, 5]}
  - {shape: line, box: ["{{ width / 2 + 14 }}", "{{ height - 21 }}", "{{ width / 2 - 58 }}", 0], stroke: amber, stroke-width: 1.6, dash: [0, 5]}
  - {art: icons/bolt, box: ["{{ width / 2 - 8 }}", "{{ height - 29 }}", 16, 16]}
  - include: parts/clue
    let:
      clue: "{{ card.definition }}"
      picture: "{{ card.picture }}"
      example: "{{ card.example }}"
      largest: 15
    box: [16, 13, "{{ width - 32 }}", "{{ height - 45 }}"]
