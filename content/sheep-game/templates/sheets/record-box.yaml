# One `box` of the easy sheet: a picture, blanks for the sum, and `prompts` for the deals.
size: ["{{ room }}", "{{ room_height }}"]
layers:
  - {shape: rect, fill: white, stroke: ink, stroke-width: "{{ 1.3 if box.start else 0.6 }}", radius: 3}
  - size: 10.5
    line-height: 1
    padding: [3, 3, 2]
    gap: 1.5
    column:
      - for: line in prompts if box.words else []
        height: 1fr
        gap: 4
        valign: bottom
        row:
          - for: words in line
            width: 1fr
            gap: 2
            row:
              - {text: "{{ words }}", markdown: true, min-size: 9.5}
              - &blank {shape: line, height: 0, stroke: muted, stroke-width: 0.5}
      - if: box.sum
        height: 1.5em
        gap: 1
        valign: bottom
        row:
          - *blank
          - {text: "{{ box.sum }}", bold: true}
          - *blank
      - {if: not box.words, art: "icons/{{ box.icon }}", height: 1fr, width: 13, valign: bottom}
