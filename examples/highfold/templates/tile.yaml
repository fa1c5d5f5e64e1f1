# A land tile. The board and the rulebook's examples draw their tiles with it too.
shape: hex
size: "{{ game.tile_mm }}"
unit: mm
background: pine
layers:
  - {art: "land/{{ card.land }}", fit: cover}
  - {if: ink == 'color', shape: hex, box: [1.6, 1.85, "{{ width - 3.2 }}", "{{ height - 3.7 }}"], stroke: cream, stroke-width: 0.35, opacity: 0.8}
  - {if: ink == 'bw', shape: hex, box: [-1, -1.15, "{{ width + 2 }}", "{{ height + 2.3 }}"], stroke: white, stroke-width: 7} # The cut line must show.
  - {if: ink == 'bw', shape: hex, box: [2.5, 2.9, "{{ width - 5 }}", "{{ height - 5.8 }}"], stroke-width: 0.3}
  - {include: chip, let: {symbol: "{{ card.good }}"}, box: ["{{ width / 2 - 6.5 }}", "{{ height - 17.5 }}", 13, 13]}
