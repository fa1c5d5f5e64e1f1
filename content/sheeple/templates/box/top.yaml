# The lid of the tuck box. Three faces join the name if the box is deep enough.
size: ["{{ room }}", "{{ room_height }}"]
background: "{{ 'sky' if ink == 'color' else 'white' }}"
let:
  ribbon: "{{ height >= 66 }}"
  name: "{{ 58 if ribbon else min(41, height * 0.8) }}"
  tall: "{{ min(height - 76, 50) if height >= 100 else 0 }}"
  top: "{{ (height - tall - name) / 2 }}"
layers:
  - for: picture in ['lamb', 'graduate', 'ram'] if tall else []
    step: ["{{ tall + 2 }}", 0]
    art: "heads/{{ picture }}"
    box: ["{{ width / 2 - tall * 1.5 - 2 }}", "{{ top - 1 }}", "{{ tall }}", "{{ tall }}"]
  - {include: box/name, box: ["{{ width / 2 - 85 }}", "{{ top + tall }}", 170, "{{ name }}"]}
