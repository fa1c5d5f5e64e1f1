# A picture in an arched window, in a coloured frame.
# Columns: name, art (made for a shop's 825 x 1125 template). Optional: type, cost, needs, points, text,
# flavor, color. "needs" lists icons of the theme, as in "coin, coin". "text" is Markdown.
size: poker
background: "linear-gradient(to bottom, {{ card.color | default('') or 'window' }} 35%, night)"
let:
  tone: "{{ card.color | default('') or 'window' }}"
  arch: M14 166 V74 C14 46 52 34 90 34 C128 34 166 46 166 74 V166 Z
layers:
  - {shape: path, path: "{{ arch }}", fill: cream, shadow: [0, 1.5, 4]}
  - {art: "{{ card.art }}", fit: bleed, clip: "{{ arch }}"}
  - {area: art, box: [70, 70, 80, 60], layers: []}
  - {shape: path, path: "{{ arch }}", stroke: gold, stroke-width: 1.6}
  - text: "{{ card.name }}"
    area: name
    box: [45, 10, 90, 22]
    font: display
    size: 16
    min-size: 9
    color: cream
    align: center
    valign: middle
    shadow: [0, 0.8]
  - include: parts/cost
  - {shape: rect, box: [10, 162, 160, 70], radius: 5, fill: cream, stroke: "{{ 'night' if ink == 'bw' else 'none' }}", stroke-width: 0.8, shadow: [0, 1.5, 3]}
  - {include: parts/type, area: type, box: [16, 155, 72, 13]}
  - {include: parts/words, area: text, box: [17, 171, 146, 58]}
  - {include: parts/points, area: points, box: [138, 137, 32, 32]}
  - {include: parts/footer, let: {color: cream}}
