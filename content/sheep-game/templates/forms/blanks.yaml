# Lines to write on, each under its label. Reads blanks: [label, share of the width].
size: ["{{ room }}", auto]
layers:
  - size: 11
    gap: 12
    padding: [0.7em, 0, 1]
    row:
      - for: label, share in blanks
        width: "{{ share }}fr"
        gap: 1
        column:
          - {text: "{{ label }}", bold: true}
          - {shape: line, height: 0, stroke: muted, stroke-width: 0.6}
