# A close maze of arcs hides the print behind it with far less ink than a solid ground.
size: "{{ games.memory.sizes[fit] }}"
let:
  across: "{{ (width / 9.5) | round }}"
  down: "{{ (height / 9.5) | round }}"
  x: "{{ (width / across / 2) | round(3) }}"
  y: "{{ (height / down / 2) | round(3) }}"
layers:
  - shape: path
    path: >-
      {% for turn in range((across + 2) * (down + 2)) | shuffle('maze') %}
      {% set way = 1 if turn is odd else -1 %}
      M{{ (loop.index0 % (across + 2) * 2 - 1) * x }} {{ (loop.index0 // (across + 2) * 2 - 2) * y }}
      q0 {{ y }} {{ way * x }} {{ y }} m{{ -2 * way * x }} 0 q{{ way * x }} 0 {{ way * x }} {{ y }}
      {% endfor %}
    stroke: purple
    stroke-width: "{{ 2.4 if ink == 'color' else 1.7 }}"
  # The emblem has white in it, so it lies behind the front's foot and not behind its words.
  - padding: 9
    align: center
    valign: bottom
    column:
      - width: 34
        height: 34
        layers:
          - {shape: ellipse, fill: purple, keep-ink: true}
          - {art: games/memory, box: [4, 4, 26, 26], valign: middle}
