# The front of the tuck box: three of the cast, between school and university.
size: ["{{ room }}", "{{ room_height }}"]
background: "{{ 'sky' if ink == 'color' else 'white' }}"
let:
  middle: "{{ width / 2 }}"
  cast: "{{ parts.characters.records }}"
layers:
  - {art: scenery/sun, box: ["{{ width - 33 }}", 6, 24, 24]}
  - {art: scenery/birds, box: [12, 11, 36, 16]}
  - {include: box/hill, box: [0, 128, "{{ width }}", "{{ height - 128 }}"]}
  - {art: scenery/school, box: [8, 94, 52, 41]}
  - {art: scenery/university, box: ["{{ width - 66 }}", 89, 58, 45]}
  - {include: box/name, let: {ribbon: true}, box: [8, 31, "{{ width - 16 }}", 58]}
  - for: who in cast[3:5]
    step: ["{{ width - 74 }}", 0]
    art: "characters/{{ who.picture }}"
    box: [7, 136, 60, 80]
  - {art: "characters/{{ cast[0].picture }}", box: ["{{ middle - 42 }}", 103, 84, 115]}
  - {include: box/facts, box: [9, "{{ height - 36 }}", "{{ width - 18 }}", 27]}
