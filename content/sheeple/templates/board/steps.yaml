# The victory track’s clouds along `trail`, enlarged by `zoom`, and set off to either side by `zigzag`.
size: ["{{ room }}", "{{ room_height }}"]
let:
  puff: M22 0 {% for k in range(1, 11) %} A7.4 7.4 0 0 1 {{ (22 * cos(k * 36)) | round(2) }} {{ (20 * sin(k * 36)) | round(2) }} {% endfor %} Z
layers:
  # Steps that stand close together would hide all but stray dots of the trail.
  - {if: track.victory < 16, shape: path, path: "{{ trail | replace(';', ' ') }}", stroke: blue, stroke-width: 3, dash: [0, 7]}
  - for: cell in along(trail, track.victory, 40)
    let: {out: "{{ zigzag if loop.index is odd else -zigzag }}"}
    at: ["{{ cell.x + out * sin(cell.angle) }}", "{{ cell.y - out * cos(cell.angle) }}"]
    layers:
      - {shape: path, path: "{{ puff }}", scale: "{{ zoom }}", fill: "{{ 'yellow' if loop.index % 5 == 0 else 'white' }}", stroke: ink, stroke-width: "{{ 0.8 if ink == 'light' else 1.7 }}"}
      - {text: "+{{ loop.index }}", box: [-22, -12, 44, 24], font: display, size: "{{ max(6, 17.5 * zoom) }}", line-height: 1, align: center, valign: middle}
