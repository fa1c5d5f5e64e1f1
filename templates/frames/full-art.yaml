# A picture from edge to edge, under a title bar and a text panel.
# Columns: name, art (made for a shop's 825 x 1125 template). Optional: type, cost, needs, points, text,
# flavor, color. "needs" lists icons of the theme, as in "coin, coin". "text" is Markdown.
size: poker
background: night
let:
  tone: "{{ card.color | default('') or 'full-art' }}"
layers:
  - {art: "{{ card.art }}", fit: bleed}
  - {area: art, box: [70, 70, 80, 60], layers: []}
  - {shape: rect, box: [-12, 170, 204, 94], fill: "{{ 'white' if ink == 'bw' else 'linear-gradient(to bottom, transparent, night 62%)' }}"}
  - {shape: rect, box: [14, 12, 156, 24], radius: 5, fill: "{{ tone }}", stroke: edge, stroke-width: 0.8, shadow: [0, 1.5, 3]}
  - text: "{{ card.name }}"
    area: name
    box: [42, 13, 122, 22]
    font: display
    size: 16
    min-size: 9
    color: cream
    align: center
    valign: middle
  - include: parts/cost
  - {shape: rect, box: [10, 162, 160, 70], radius: 5, fill: cream, stroke: "{{ 'night' if ink == 'bw' else 'none' }}", stroke-width: 0.8, opacity: 0.98, shadow: [0, 1.5, 3]}
  - {include: parts/type, area: type, box: [16, 155, 72, 13]}
  - {include: parts/words, area: text, box: [17, 171, 146, 58]}
  - {include: parts/points, area: points, box: [138, 137, 32, 32]}
  - {include: parts/footer, let: {color: cream}}
