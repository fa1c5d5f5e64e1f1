# A `picture` in a square of this `side`, after its `letter`. These stand side by side, like words.
size: [94, "{{ side + 6 }}"]
layers:
  - align: center
    gap: 3
    row:
      - {text: "{{ letter }}.", bold: true, size: 11, width: 20, align: right}
      - {include: parts/picture, width: "{{ side }}", height: "{{ side }}"}
