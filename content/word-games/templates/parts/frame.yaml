# A card's edge, with a strip at its foot: the emblem, the title, and `tag`, such as "Set 2".
size: ["{{ room }}", "{{ room_height }}"]
let:
  colour: "{{ games[part.name].colour }}"
  # About what the tag leaves for the title. One that is too long gives way to the game's name.
  space: "{{ width - 53 - 5.5 * tag | string | length }}"
  line: "{{ topic if title_width <= 1.7 * space and title_word <= space else games[part.name].name }}"
layers:
  - padding: 8
    valign: bottom
    column:
      - height: 18
        layers:
          - {shape: path, path: "M{{ width }} 0 v8 q0 10 -10 10 H10 q-10 0 -10 -10 V0 Z", fill: "{{ colour }}-tint"}
          - {shape: line, box: [0, 0, "{{ width }}", 0], stroke: "{{ colour }}", stroke-width: 0.8}
          - {art: "games/{{ part.name }}", box: [5, -4, 20, 20]}
          - padding: [1.5, 7, 1.5, 28]
            gap: 2
            valign: middle
            line-height: 1
            fine-print: true
            row:
              - {text: "{{ line }}", width: 1fr, size: "{{ 8 if line != topic or title_width * 1.1 <= space else 6.5 }}", min-size: 6, bold: true}
              - {text: "{{ tag }}", font: display, size: 11, min-size: 8, color: "{{ colour }}"}
  - {padding: 8, column: [{shape: rect, radius: 10, stroke: "{{ colour }}", stroke-width: 2}]}
