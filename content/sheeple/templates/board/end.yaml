# The school or the university, on a space large enough for the whole flock. Reads `end`, start or finish, and the height of its `plaque`.
size: ["{{ room }}", "{{ room_height }}"]
let:
  type: "{{ {'label': 20, 'name': 32, 'long name': 24} if width > 250 else {'label': 16, 'name': 26, 'long name': 19.5} }}"
layers:
  # The building's foot is hidden behind the plaque.
  - at: [0, 3]
    padding: [0, 0, "{{ plaque }}"]
    column:
      - {art: "scenery/{{ 'school' if end == 'start' else 'university' }}", valign: bottom}
  - padding: [0, 8]
    valign: bottom
    column:
      - height: "{{ plaque }}"
        padding: 7
        radius: 14
        fill: "{{ 'blue' if end == 'start' else 'purple' }}"
        stroke: ink
        stroke-width: 2.5
        column:
          - height: 1fr
            layers:
              - {shape: rect, radius: 9, stroke: white, stroke-width: 2, dash: [0, 6]}
              - padding: [4, 8]
                gap: 3
                font: display
                line-height: 1.05
                align: center
                valign: middle
                balance: true
                fine-print: "{{ sample | default(false) }}"
                column:
                  - {text: "{{ labels.board[end] | upper }}", size: "{{ type.label }}", min-size: 14, tracking: 0.14, color: yellow}
                  - {text: "{{ track[end] }}", size: "{{ type['name' if track[end] is shorter(16) else 'long name'] }}", min-size: 14, color: white}
