# The front of the tuck box: three of the cast, between school and university.
size: ["{{ room }}", "{{ room_height }}"]
background: "{{ 'sky' if ink == 'color' else 'white' }}"
let:
  cast: "{{ parts.characters.records }}"
layers:
  - {padding: [128, 0, 0], column: [{include: box/hill, height: 1fr}]}
  - padding: [6, 8, 0]
    column:
      - height: 25
        padding: [0, 1, 1, 4]
        align: justify
        valign: middle
        row:
          - {art: scenery/birds, width: 36}
          - {art: scenery/sun, width: 24}
      - {include: box/name, let: {ribbon: true}, height: 58}
      - height: 46
        align: justify
        valign: bottom
        row:
          - {art: scenery/school, width: 52, height: 41}
          - {art: scenery/university, width: 58, height: 45}
  # The cast stands in front of all that. The one in the middle is drawn last, and largest.
  - padding: [136, 7, 0]
    align: justify
    valign: top
    row:
      - {for: "who in cast[3:5]", art: "characters/{{ who.picture }}", width: 60, height: 80}
  - padding: [103, 9, 9]
    align: center
    valign: justify
    column:
      - {art: "characters/{{ cast[0].picture }}", width: 84, height: 115}
      - {include: box/facts, width: 100%, height: 27}
