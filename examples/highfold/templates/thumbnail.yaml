# The subject of a card's picture, for the rulebook's list. It is given its height, "tall".
size: [180, "{{ tall }}"]
radius: 7
layers:
  - {art: "{{ card.art }}", box: [-9, "{{ tall / 3 - 81 }}", 198, 270]}
  - {if: ink != 'color', shape: rect, box: [0.5, 0.5, 179, "{{ tall - 1 }}"], radius: 7, stroke: ink, stroke-width: 1}
