# A side of the tuck box, lying down. The cast joins the name if the box is deep enough.
size: ["{{ room }}", "{{ room_height }}"]
background: "{{ 'sky' if ink == 'color' else 'white' }}"
let:
  ribbon: "{{ height >= 66 }}"
  is_deep: "{{ height >= 100 }}"
layers:
  - if: is_deep
    valign: bottom
    column:
      - {include: box/hill, height: 26%}
  - if: is_deep
    padding: 5
    gap: 2
    valign: middle
    column:
      - {include: box/name, height: 58}
      - height: 1fr
        align: center
        row:
          - {for: "who in parts.characters.records[5:10] or parts.characters.records[:5]", art: "characters/{{ who.picture }}", width: 47}
  - if: not is_deep
    padding: [0, 6]
    valign: middle
    row:
      - {art: heads/thinking, width: 34, height: 80%}
      - {include: box/name, width: 1fr, height: "{{ 58 if ribbon else '80%' }}"}
      - {art: heads/laughing, width: 34, height: 80%}
