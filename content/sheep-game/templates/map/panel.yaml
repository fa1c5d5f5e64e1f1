# A parchment panel with hollow corners and a double edge.
size: ["{{ room }}", "{{ room_height }}"]
layers:
  - for: inset, edge, weight in [[0, 'oxblood', 1.8], [5, 'gold', 0.9]]
    padding: "{{ inset }}"
    row:
      # Clockwise: each side stops 12 short of its corner, and curves in to the next.
      - shape: path
        path: >-
          M12 0 H{{ width - 12 }} q0 12 12 12
          V{{ height - 12 }} q-12 0 -12 12
          H12 q0 -12 -12 -12
          V12 q12 0 12 -12 Z
        fill: parchment
        stroke: "{{ edge }}"
        stroke-width: "{{ weight }}"
