# The school and the university, each standing on a space large enough for the whole flock.
size: [1440, 1036]
let:
  deep: "{{ road + 8 }}"
  ends:
    - {area: start, name: "{{ track.start }}", picture: school, x: 147, y: "{{ bottom }}", tall: "{{ 170 if rows < 4 else 176 }}"}
    - {area: finish, name: "{{ track.finish }}", picture: university, x: "{{ 720 + side * 573 }}", y: "{{ summit }}", tall: 212}
layers:
  - for: end in ends
    at: ["{{ end.x }}", "{{ end.y - deep / 2 }}"]
    area: "{{ end.area }}"
    box: [-142, "{{ -end.tall }}", 284, "{{ end.tall + deep + 6 }}"]
    layers:
      - {art: "scenery/{{ end.picture }}", box: [-139, "{{ 3 - end.tall }}", 278, "{{ end.tall }}"], valign: bottom}
      - {shape: rect, box: [-131, 0, 262, "{{ deep }}"], radius: 14, fill: "{{ 'blue' if loop.first else 'purple' }}", stroke: ink, stroke-width: 2.5}
      - {shape: rect, box: [-124, 7, 248, "{{ deep - 14 }}"], radius: 9, stroke: white, stroke-width: 2, dash: [0, 6]}
      - box: [-116, 11, 232, "{{ deep - 22 }}"]
        font: display
        line-height: 1.05
        align: center
        valign: middle
        balance: true
        stack:
          - {text: "{{ labels.board[end.area] | upper }}", size: 20, min-size: 16, tracking: 0.14, color: yellow}
          - {text: "{{ end.name }}", size: "{{ 24 if end.name | length > 15 else 32 }}", min-size: 14, color: white, gap: 3}
