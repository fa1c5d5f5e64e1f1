# The lid of the tuck box. Three faces join the name if the box is deep enough.
size: ["{{ room }}", "{{ room_height }}"]
background: "{{ 'sky' if ink == 'color' else 'white' }}"
let:
  ribbon: "{{ height >= 66 }}"
  is_deep: "{{ height >= 100 }}"
layers:
  - padding: "{{ [10, 7] if is_deep else [0, 7] }}"
    valign: middle
    column:
      - if: is_deep
        height: 1fr
        gap: 2
        align: center
        row:
          - {for: "picture in ['lamb', 'graduate', 'ram']", art: "heads/{{ picture }}", width: 50}
      - {include: box/name, height: "{{ 58 if ribbon else '80%' }}"}
