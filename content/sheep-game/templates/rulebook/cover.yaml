# The rulebook's cover.
size: ["{{ room }}", "{{ room_height }}"]
let:
  is_small: "{{ width < 500 }}"
layers:
  - include: rulebook/frame
  - padding: [50, 47.5, 62]
    gap: 0.5em
    align: center
    valign: middle
    size: "{{ 11 if is_small else 17 }}"
    column:
      - {include: rulebook/cover-picture, width: 100%}
      # Apart from the picture, so that large print can keep it large.
      - {text: "{{ byline }}"}
