# The last page of a board that takes several sheets. The picture shrinks if the steps need its room.
size: ["{{ room }}", "{{ room_height }}"]
layers:
  - padding: [42, 40, 36]
    gap: 16
    align: center
    size: 13
    column:
      - {text: "{{ guide.title }}", height: 36, font: display, size: 24, min-size: 12, valign: middle}
      - {include: assembly-map, width: "{{ picture.width }}"}
      - width: 38.5em
        padding: [6, 0, 0]
        gap: 7
        align: left
        min-size: 9
        line-height: 1.25
        column:
          - {for: step in guide.steps, text: "{{ step }}", markdown: true}
