# The deed to one region. Twenty fit a sheet. Classes share them, so a deed names no holder.
size: [135, 144]
let:
  # A name of two words stays on one line.
  neighbours: "{{ card.neighbours | sort | map('replace', ' ', '\u00a0') | join(', ') }}"
layers:
  - {shape: rect, box: [7.5, 7.5, 120, 27], fill: parchment}
  - {shape: rect, box: [5.5, 5.5, 124, 133], stroke: oxblood, stroke-width: 1}
  - {shape: path, path: M7.5 7.5H127.5V136.5H7.5ZM7.5 34.5H127.5, stroke: gold, stroke-width: 0.5}
  - {text: Deed to, box: [10, 9, 115, 9], size: 8, line-height: 1, italic: true, color: muted, align: center, fine-print: true}
  - {text: "{{ card.name }}", box: [10, 17, 115, 17], font: display, size: 14, min-size: 9, line-height: 1, color: oxblood, align: center, valign: middle}
  # The outline takes the room that the neighbours' names leave.
  - box: [10, 37.5, 115, 97]
    gap: 2
    column:
      - height: 1fr
        min-height: 20
        padding: [0, 3]
        gap: 4
        row:
          - {art: icons/sheep, width: 20}
          - shape: path
            path: "{{ card.outline }}"
            fit: contain
            fill: "{{ 'land-' ~ card.tint if ink == 'color' else 'white' }}"
            stroke: ink
            stroke-width: 0.7
            keep-ink: true
          - {art: icons/crops, width: 20}
      - {text: "**Next to** {{ neighbours }}", markdown: true, min-height: 36, size: 10.5, min-size: 8, line-height: 1.02, align: center, valign: middle}
