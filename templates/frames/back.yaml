# The kit's title over the picture art/cover (825 x 1125). It reads no columns.
# It has no border, since printers never line up both sides exactly.
size: poker
background: night
layers:
  - {art: cover, fit: bleed}
  - {if: ink == 'bw', shape: rect, box: [-12, -12, 204, 92], fill: white}
  - {if: ink == 'color', shape: rect, box: [-12, -12, 204, 110], fill: "linear-gradient(to bottom, night, transparent)", opacity: 0.6}
  - text: "{{ kit.title | upper }}"
    box: [14, 22, 152, 40]
    font: display
    size: 25
    min-size: 10
    tracking: 0.06
    line-height: 1
    color: cream
    shadow: [0, 1, 2]
    align: center
    valign: middle
