# The rulebook's cover. It is drawn at one width, and scaled to the page.
size: [595, "{{ 595 * room_height / room }}"]
let:
  spare: "{{ height - 770 }}"
  foot: "{{ height - 30 }}"
  cast: "{{ parts.characters.records }}"
  horizon: "{{ foot - 336 }}"
layers:
  - {shape: rect, box: [30, 30, 535, "{{ height - 60 }}"], radius: 22, fill: "#ecf7fc"}
  - {art: scenery/sun, box: [474, 42, 76, 76]}
  - {art: scenery/birds, box: [52, 48, 80, 36]}
  - {include: pages/title, box: [48, "{{ 66 + spare * 0.25 }}", 499, 182]}
  - text: "{{ kit.subtitle }}"
    box: [50, "{{ 254 + spare * 0.35 }}", 495, 38]
    font: display
    size: 27
    min-size: 16
    color: purple
    align: center
    valign: middle
  - at: [0, "{{ horizon }}"]
    layers:
      - shape: path
        path: M30 6 C130 -22 220 22 320 6 S480 -24 565 -2 V314 Q565 336 543 336 H52 Q30 336 30 314 Z
        fill: "#e2f2d2"
      - {if: ink != 'color', shape: path, path: M30 6 C130 -22 220 22 320 6 S480 -24 565 -2, stroke: tuft}
      - {art: scenery/school, box: [46, -96, 128, 100]}
      - {art: scenery/university, box: [392, -114, 156, 120]}
      - {art: scenery/balloon, box: [262, "{{ -102 - spare * 0.3 }}", 56, 80]}
      - {art: scenery/apple-tree, box: [182, -50, 48, 52]}
      - {art: scenery/pine, box: [346, -44, 38, 50]}
      - for: who in cast[5:10]
        art: "characters/{{ who.picture }}"
        box: [64, 12, 88, 110]
        step: [95, 0]
      - for: who in cast[:5]
        art: "characters/{{ who.picture }}"
        box: [38, 124, 108, 146]
        step: [103, 0]
      - for: icon, words in facts
        step: [170, 0]
        layers:
          - {shape: rect, box: [48, 280, 159, 42], radius: 21, fill: white, stroke: ink, stroke-width: 1.5}
          - {art: "icons/{{ icon }}", box: [60, 288, 26, 26]}
          - text: "{{ words }}"
            box: [90, 282, 108, 38]
            font: display
            size: 17
            min-size: 16
            align: center
            valign: middle
            fine-print: true
  - {shape: rect, box: [30, 30, 535, "{{ height - 60 }}"], radius: 22, stroke: ink, stroke-width: 2.5}
