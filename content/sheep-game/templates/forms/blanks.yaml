# Lines to write on, each after its label. Reads blanks: [label, share of the width].
size: ["{{ room }}", "{{ 32 if large_print else 23 }}"]
let:
  unit: "{{ width / blanks | map('last') | sum }}"
layers:
  - for: label, share in blanks
    at: ["{{ unit * blanks[:loop.index0] | map('last') | sum }}", 0]
    layers:
      - {text: "{{ label }}", box: [0, 0, "{{ unit * share - 8 }}", "{{ height - 2 }}"], size: "{{ 16 if large_print else 11 }}", bold: true, valign: bottom}
      - {shape: line, box: [0, "{{ height - 1 }}", "{{ unit * share - (0 if loop.last else 12) }}", 0], stroke: muted, stroke-width: 0.6}
