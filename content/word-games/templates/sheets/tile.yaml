# A puzzle's `picture`, with its `number` before it and its `caption` below. Tiles stand side by side, like words.
size: ["{{ 83 if enlarged == 1 else 125 }}", auto]
layers:
  - {padding: [2, 1], column: [{shape: rect, radius: 7, stroke: line, stroke-width: 0.7}]}
  - padding: [5, 4]
    size: 11
    align: center
    column:
      - height: 3.7em
        align: center
        gap: 3
        row:
          - {text: "{{ number }}", bold: true}
          - {include: parts/picture, width: 3.7em}
      - {text: "{{ caption }}", min-size: 7, fine-print: "{{ caption is not shorter(11) }}", bold: "{{ not number }}"}
