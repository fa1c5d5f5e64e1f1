# Behind every slide: a band at the foot, and above it the game's name and the slide's number.
size: ["{{ room }}", "{{ room_height }}"]
layers:
  - valign: bottom
    line-height: 1
    fine-print: true
    column:
      - height: 17
        padding: [0, 34]
        align: justify
        valign: top
        row:
          - {text: "{{ kit.title }}", size: 11, italic: true, color: muted}
          - {text: "{{ page.number }}", font: display, size: 12, color: oxblood}
      - {shape: rect, height: 2, fill: gold}
      - {shape: rect, height: 12, fill: oxblood}
