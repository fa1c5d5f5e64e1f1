# The subject of a card's picture, for the rulebook's list.
size: [180, 130]
radius: 15
layers:
  - {art: "{{ card.art }}", box: [-9, -37, 198, 270]}
