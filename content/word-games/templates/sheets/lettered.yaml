# A `picture` in a square of this `side`, after its `letter`. These stand side by side, like words.
size: ["{{ 96 if large_print else 94 }}", "{{ side + 6 }}"]
layers:
  - align: center
    gap: 3
    row:
      - {text: "{{ letter }}.", bold: true, size: "{{ 16 if large_print else 11 }}", width: "{{ 22 if large_print else 20 }}", align: right}
      - {include: parts/picture, width: "{{ side }}", height: "{{ side }}"}
