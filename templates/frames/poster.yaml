# A picture that fades into the paper, with the name beneath it in capitals.
# Columns: name, art (made for a shop's 825 x 1125 template). Optional: type, cost, needs, points, text,
# flavor, color. "needs" lists icons of the theme, as in "coin, coin". "text" is Markdown.
size: poker
background: cream
let:
  tone: "{{ card.color | default('') or 'poster' }}"
layers:
  - {art: "{{ card.art }}", fit: bleed}
  - {area: art, box: [70, 70, 80, 60], layers: []}
  - {if: ink == 'bw', shape: rect, box: [-12, 154, 204, 110], fill: white}
  - {if: ink != 'bw', shape: rect, box: [-12, 134, 204, 130], fill: "linear-gradient(to bottom, transparent, cream 17%)"}
  - {shape: rect, box: [-12, 232, 204, 32], fill: "{{ tone }}"}
  - include: parts/cost
  - {include: parts/type, area: type, box: [98, 12, 72, 13]}
  - text: "{{ card.name | upper }}"
    area: name
    box: [17, 156, 120, 17]
    font: display
    size: 14
    min-size: 8
    tracking: 0.06
    color: "{{ tone }}"
    valign: middle
  - {include: parts/words, area: text, box: [17, 172, 146, 58]}
  - {include: parts/points, area: points, box: [138, 137, 32, 32]}
  - {include: parts/footer, let: {color: cream}}
