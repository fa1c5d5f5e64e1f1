size: "{{ games.flash_cards.sizes[fit] }}"
layers:
  - {include: parts/frame, let: {tag: "{{ number }}"}}
  - include: parts/answer
    let: {answer: "{{ card.term }}", largest: 32}
    box: [18, 15, "{{ width - 36 }}", "{{ height - 48 }}"]
