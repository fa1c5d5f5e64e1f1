# The sea, its ornaments, and the land outside the game.
size: "{{ map.size }}"
layers:
  - {shape: rect, fill: sea, if: ink == 'color'}
  - for: ripple in map.ripples
    # The nearer the shore, the firmer the line.
    let: {weight: "{{ 0.1 + 0.15 * loop.index }}"}
    if: ink == 'color' or (ink == 'bw' and loop.index != 2)
    shape: path
    path: "{{ ripple }}"
    fill: "{{ 'sea-' ~ loop.index if ink == 'color' else 'none' }}"
    stroke: sea-line
    # Black dashes would look like a way across the water.
    stroke-width: "{{ 0.9 if loop.first and ink == 'bw' else weight }}"
    dash: "{{ [] if not loop.first else [0, 4] if ink == 'bw' else [5, 4] }}"
  # With no blue ground, a pale shore tells the sea from empty land.
  - {if: ink == 'light', shape: path, path: "{{ map.ripples | last }}", fill: sea-2, keep-ink: true}
  - for: land in map.backdrop
    shape: path
    path: "{{ land.outline }}"
    fill: far-land
    stroke: muted
    stroke-width: "{{ hairline }}"
  - for: hill in map.hills
    if: not sparing or loop.index is odd
    at: "{{ hill }}"
    layers:
      - shape: path
        path: M-20 7Q-12 3 -6 -8Q-4 -11 -2 -8Q3 2 10 7M4 0Q8 -6 10 -5Q14 2 21 6
        stroke: muted
        stroke-width: 0.9
      - {shape: path, path: M-3 -4L-5 0M-1 -1L-3 4M2 2L0 6M11 -1L10 2M14 2L13 5, stroke: muted, stroke-width: 0.5}
  - {for: wave in map.waves, if: not sparing, art: ornaments/waves, box: [0, 0, 48, 20], center: "{{ wave }}"}
  - {art: ornaments/compass, box: "{{ map.places.compass }}"}
  - {art: ornaments/ship, box: "{{ map.places.ship }}"}
  - {if: not sparing, art: ornaments/sea-serpent, box: "{{ map.places.serpent }}"}
