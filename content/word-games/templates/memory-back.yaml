# A close maze of arcs hides the print behind it with far less ink than a solid ground.
size: "{{ games.memory.sizes[fit] }}"
let:
  # Whole tiles of about 9.5 fill the card, so the maze runs on across a shared cut.
  across: "{{ (width / 9.5) | round }}"
  down: "{{ (height / 9.5) | round }}"
  wide: "{{ (width / across) | round(3) }}"
  tall: "{{ (height / down) | round(3) }}"
  # One more tile on every side fills the bleed.
  rows: "{{ range((across + 2) * (down + 2)) | shuffle('maze') | batch(across + 2) | list }}"
  # A tile is two arcs, which lean one way or the other. It is drawn from the middle of its top.
  x: "{{ wide / 2 }}"
  y: "{{ tall / 2 }}"
  falling: "q0 {{ y }} {{ x }} {{ y }} m-{{ wide }} 0 q{{ x }} 0 {{ x }} {{ y }}"
  rising: "q0 {{ y }} -{{ x }} {{ y }} m{{ wide }} 0 q-{{ x }} 0 -{{ x }} {{ y }}"
  to_next_tile: "m{{ wide }} -{{ tall }}"
layers:
  # It is one path, since a tile of its own that touched the cut would be stretched into the bleed.
  - shape: path
    path: >-
      {% for row in rows %} M-{{ x }} {{ (loop.index0 - 1) * tall }}
      {% for tile in row %} {{ falling if tile is odd else rising }} {{ to_next_tile if not loop.last }} {% endfor %}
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
