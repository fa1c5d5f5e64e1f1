# The victory track’s clouds along `trail`, enlarged by `zoom`, and set off to either side by `zigzag`.
size: ["{{ room }}", "{{ room_height }}"]
let:
  puff: >-
    M22 0 A7.4 7.4 0 0 1 17.8 11.8 A7.4 7.4 0 0 1 6.8 19 A7.4 7.4 0 0 1 -6.8 19 A7.4 7.4 0 0 1 -17.8 11.8 A7.4 7.4 0 0 1 -22 0 A7.4 7.4 0 0 1 -17.8
    -11.8 A7.4 7.4 0 0 1 -6.8 -19 A7.4 7.4 0 0 1 6.8 -19 A7.4 7.4 0 0 1 17.8 -11.8 A7.4 7.4 0 0 1 22 0 Z
layers:
  # Steps that stand close together would hide all but stray dots of the trail.
  - {if: track.victory < 16, shape: path, path: "{{ trail | join(' ') }}", stroke: blue, stroke-width: 3, dash: [0, 7]}
  # Go to the step, face along the trail, step aside, and turn upright again.
  - for: cell in along(trail, track.victory, 40)
    at: ["{{ cell.x }}", "{{ cell.y }}"]
    rotate: "{{ cell.angle }}"
    layers:
      - at: [0, "{{ -zigzag if loop.index is odd else zigzag }}"]
        rotate: "{{ -cell.angle }}"
        scale: "{{ zoom }}"
        layers:
          - {shape: path, path: "{{ puff }}", fill: "{{ 'yellow' if loop.index is divisibleby(5) else 'white' }}", stroke: ink, stroke-width: "{{ 0.8 if ink == 'light' else 1.7 }}"}
          - {text: "+{{ loop.index }}", box: [-30, -12, 60, 24], font: display, size: 17.5, line-height: 1, align: center, valign: middle}
