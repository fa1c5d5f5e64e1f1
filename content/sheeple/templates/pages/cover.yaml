# The rulebook's cover. It is drawn at one width, and scaled to the page.
size: [595, "{{ 595 * room_height / room }}"]
let:
  cast: "{{ parts.characters.records }}"
layers:
  - {padding: 30, column: [{shape: rect, radius: 22, fill: "#ecf7fc"}]}
  - {art: scenery/sun, box: [474, 42, 76, 76]}
  - {art: scenery/birds, box: [52, 48, 80, 36]}
  - padding: [30, 0]
    column:
      # The sky takes what the meadow leaves. Its foot is left to the roofs.
      - height: 1fr
        padding: [30, 48, 105]
        gap: 8
        align: center
        valign: middle
        column:
          - {include: pages/title, height: 182}
          - {text: "{{ kit.subtitle }}", height: 38, font: display, size: 27, min-size: 16, color: purple}
      - height: 336
        layers:
          - shape: path
            path: M30 6 C130 -22 220 22 320 6 S480 -24 565 -2 V314 Q565 336 543 336 H52 Q30 336 30 314 Z
            fill: "#e2f2d2"
          - {if: ink != 'color', shape: path, path: M30 6 C130 -22 220 22 320 6 S480 -24 565 -2, stroke: tuft}
          - {art: scenery/school, box: [46, -96, 128, 100]}
          - {art: scenery/university, box: [392, -114, 156, 120]}
          - {art: scenery/balloon, box: [262, -110, 56, 80]}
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
          - box: [48, 280, 499, 42]
            gap: 11
            valign: middle
            row:
              - for: icon, words in facts
                width: 1fr
                radius: 21
                fill: white
                stroke: ink
                stroke-width: 1.5
                padding: [2, 9, 2, 12]
                gap: 4
                row:
                  - {art: "icons/{{ icon }}", width: 26}
                  - {text: "{{ words }}", width: 1fr, font: display, size: 17, min-size: 16, align: center, fine-print: true}
  - {padding: 30, column: [{shape: rect, radius: 22, stroke: ink, stroke-width: 2.5}]}
