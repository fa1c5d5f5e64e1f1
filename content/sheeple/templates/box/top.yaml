# The lid of the tuck box. Three faces join the name if the box is deep enough.
size: ["{{ room }}", "{{ room_height }}"]
background: "{{ 'sky' if ink == 'color' else 'white' }}"
let:
  ribbon: "{{ height >= 66 }}"
layers:
  - valign: middle
    column:
      - if: room_height >= 100
        height: "{{ min(room_height - 76, 50) }}"
        gap: 2
        align: center
        row:
          - {for: "picture in ['lamb', 'graduate', 'ram']", art: "heads/{{ picture }}"}
      - {include: box/name, height: "{{ 58 if ribbon else min(41, room_height * 0.8) }}"}
