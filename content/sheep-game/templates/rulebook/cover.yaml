# The rulebook's cover.
size: ["{{ room }}", "{{ room_height }}"]
let:
  # The byline grows with the page, and is 17 on A4.
  type: "{{ max(width / 35, 11) }}"
layers:
  - include: rulebook/frame
  - padding: [50, 47.5, 62]
    gap: 0.5em
    align: center
    valign: middle
    size: "{{ type }}"
    column:
      - {include: rulebook/cover-picture, width: 100%}
      # Apart from the picture, so that large print can keep it large.
      - {text: "{{ byline }}"}
