# The subject of a card's picture, for the rulebook's list.
size: [36, 26]
radius: 3
layers:
  - {art: "{{ card.art }}", box: [-2, -7.5, 40, 54.5]}
