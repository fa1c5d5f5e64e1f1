# A poker card is 180 x 252 points. A box is [left, top, width, height].
size: poker
layers:
  - {include: pool, box: [10, 10, 160, 160]} # templates/pool.yaml
  - {text: "{{ card.name }}", box: [20, 16, 140, 30], font: display, size: 23, min-size: 14, align: center, valign: middle}
  - {art: "{{ card.picture }}", box: [37, 49, 106, 102]} # templates/art/crab.svg, and so on
  - {art: icons/star, box: [69, 149, 42, 42]}
  - {text: "{{ card.points }}", box: [78, 160, 24, 24], font: display, size: 19, align: center, valign: middle}
  - text: "{{ card.text }}"
    markdown: true # **bold**, and :pearl: for art/icons/pearl.svg
    box: [15, 192, 150, 40]
    size: 12
    min-size: 10 # It shrinks this far, and then is an error.
    align: center
    valign: middle
    balance: true
  - {text: "{{ card.copies }} in the deck", box: [50, 233, 80, 9], size: 7, color: muted, align: center, fine-print: true}
