# The answer to a plain card. It has no border, which would show any drift of the printer.
size: poker
layers:
  - {shape: rect, box: [72, 24, 36, 4], radius: 2, fill: line}
  - box: [20, 38, 140, 186]
    size: 17
    min-size: 6
    line-height: 1.25
    align: center
    valign: middle
    balance: true
    stack:
      - {for: key in part.columns.back, text: "{{ card[key] | default('') | leaves | join(', ') }}", gap: 8}
