# The kit's title over the picture art/cover (825 x 1125). It reads no columns.
# It has no border, since printers never line up both sides exactly.
size: poker
background: night
layers:
  - {if: ink != 'bw', art: cover, fit: bleed, opacity: "{{ 1 if ink == 'color' else 0.6 }}"}
  - {if: ink == 'bw', art: "symbols#card", box: [55, 100, 70, 70]}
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
