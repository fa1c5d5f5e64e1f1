# A side of the tuck box, lying down. The cast joins the name if the box is deep enough.
size: ["{{ room }}", "{{ room_height }}"]
background: "{{ 'sky' if ink == 'color' else 'white' }}"
let:
  ribbon: "{{ height >= 66 }}"
  name: "{{ 58 if ribbon else min(41, height * 0.8) }}"
  tall: "{{ min(height - 70, 62) if height >= 100 else 0 }}"
  top: "{{ (height - tall - name) / (3 if tall else 2) }}"
  cast: "{{ parts.characters.records[5:10] or parts.characters.records[:5] }}"
layers:
  - {if: tall, include: box/hill, box: [0, "{{ height - top - tall * 0.5 }}", "{{ width }}", "{{ top + tall * 0.5 }}"]}
  - {include: box/name, box: ["{{ width / 2 - 85 }}", "{{ top }}", 170, "{{ name }}"]}
  - for: who in cast if tall else []
    step: [47, 0]
    art: "characters/{{ who.picture }}"
    box: ["{{ (width - 47 * cast | length) / 2 }}", "{{ height - top - tall - 2 }}", 47, "{{ tall }}"]
  - for: picture in ['heads/thinking', 'heads/laughing'] if not tall else []
    step: ["{{ width - 46 }}", 0]
    art: "{{ picture }}"
    box: [6, "{{ height * 0.1 }}", 34, "{{ height * 0.8 }}"]
