# A box to write one letter in, unless it is `given`.
size: [24, 21]
layers:
  - padding: 0.5
    column: [{shape: rect, radius: 4, stroke: ink, stroke-width: 0.8}]
  - {if: given, text: "{{ given }}", size: 13, bold: true, align: center, valign: middle}
