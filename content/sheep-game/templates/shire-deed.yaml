# The deed to one region. Twenty fit a sheet. Classes share them, so a deed names no holder.
size: [135, 144]
let:
  b: "{{ card.bounds }}"
  # A shire with many neighbours gives its outline's room to their names.
  letters: "{{ card.neighbours | join(', ') | length }}"
  tall: "{{ 20 if letters > 100 else 28 if letters > 74 else 44 }}"
  zoom: "{{ min(60 / b[2], tall / b[3]) }}"
layers:
  - {shape: rect, box: [7.5, 7.5, 120, 27], fill: parchment}
  - {shape: rect, box: [5.5, 5.5, 124, 133], stroke: oxblood, stroke-width: 1}
  - {shape: path, path: M7.5 7.5H127.5V136.5H7.5ZM7.5 34.5H127.5, stroke: gold, stroke-width: 0.5}
  - {text: Deed to, box: [10, 9, 115, 9], size: 8, line-height: 1, italic: true, color: muted, align: center, fine-print: true}
  - {text: "{{ card.name }}", box: [10, 17, 115, 17], font: display, size: 14, min-size: 9, line-height: 1, color: oxblood, align: center, valign: middle}
  - shape: path
    path: "{{ card.outline }}"
    scale: "{{ zoom }}"
    at: ["{{ 67.5 - (b[0] + b[2] / 2) * zoom }}", "{{ 38 + tall / 2 - (b[1] + b[3] / 2) * zoom }}"]
    fill: "{{ 'land-' ~ card.tint if ink == 'color' else 'white' }}"
    stroke: ink
    stroke-width: "{{ 0.7 / zoom }}"
    keep-ink: true
  - {art: icons/sheep, box: [13, "{{ 28 + tall / 2 }}", 20, 20]}
  - {art: icons/crops, box: [102, "{{ 28 + tall / 2 }}", 20, 20]}
  # A name of two words stays on one line.
  - text: "**Next to** {{ card.neighbours | sort | join(',') | replace(' ', '\u00a0') | replace(',', ', ') }}"
    markdown: true
    box: [10, "{{ 40 + tall }}", 115, "{{ 95 - tall }}"]
    size: 10.5
    min-size: 8
    line-height: 1.02
    align: center
    valign: middle
