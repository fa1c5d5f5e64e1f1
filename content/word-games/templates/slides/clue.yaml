# A `clue` and its `picture`, as large as their room allows.
size: ["{{ room }}", "{{ room_height }}"]
layers:
  - gap: 24
    align: center
    valign: middle
    row:
      - {if: picture, include: parts/picture, width: "{{ min(height, 0.3 * width) if clue else width }}"}
      - {text: "{{ clue }}", width: 1fr, bold: true, size: "{{ 130 if clued_by == 'sums' or clue is shorter(25) else 72 }}", min-size: 16, line-height: 1.12, balance: true}
