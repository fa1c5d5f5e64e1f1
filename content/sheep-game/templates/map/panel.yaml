# A parchment panel with hollow corners and a double edge.
size: ["{{ room }}", "{{ room_height }}"]
layers:
  - for: a, edge, weight in [[0, 'oxblood', 1.8], [5, 'gold', 0.9]]
    let: {c: "{{ 12 + a * 0.8 }}", r: "{{ width - a }}", b: "{{ height - a }}"}
    shape: path
    path: >-
      M{{ c }} {{ a }}H{{ width - c }}Q{{ width - c }} {{ c }} {{ r }} {{ c }}
      V{{ height - c }}Q{{ width - c }} {{ height - c }} {{ width - c }} {{ b }}
      H{{ c }}Q{{ c }} {{ height - c }} {{ a }} {{ height - c }}V{{ c }}Q{{ c }} {{ c }} {{ c }} {{ a }}Z
    fill: parchment
    stroke: "{{ edge }}"
    stroke-width: "{{ weight }}"
