# The rulebook's back cover: a reminder of the rules, with their pages. It is drawn at one width, and scaled to the page.
size: [595, "{{ 595 * room_height / room }}"]
let:
  spare: "{{ (height - 770) / 4 }}"
  # On a smaller page the reminder cannot be large print, but the rules inside are.
  small: "{{ room < 595 }}"
layers:
  - {shape: rect, box: [30, 30, 535, "{{ height - 60 }}"], radius: 22, stroke: ink, stroke-width: 2.5}
  - {art: heads/shepherd, box: [54, 46, 66, 66]}
  - {art: heads/graduate, box: [475, 46, 66, 66]}
  - {text: "{{ title }}", box: [125, 52, 345, 56], font: display, size: 38, min-size: 26, color: green, align: center, valign: middle}
  - for: words, where in zip(steps, step_pages)
    at: [0, "{{ 120 + loop.index0 * (48 + spare / 3) }}"]
    layers:
      - {shape: ellipse, box: [54, 5, 34, 34], fill: yellow, stroke: ink, stroke-width: 1.5}
      - {text: "{{ loop.index }}", box: [54, 5, 34, 34], font: display, size: 20, align: center, valign: middle, fine-print: true}
      - {text: "{{ words }}", box: [100, 0, 394, 44], size: 16, markdown: true, valign: middle, fine-print: "{{ small }}"}
      - &page {text: "page {{ where }}", box: [498, 0, 58, 44], font: display, size: 16, min-size: 12, color: purple, align: center, valign: middle, fine-print: "{{ small }}"}
  - for: row, words, worth in zip(rules.points, who, worths)
    let: {best: "{{ row.id == 'pair' }}"}
    at: ["{{ 50 + loop.index0 * 168 }}", "{{ 370 + spare * 2 }}"]
    layers:
      - shape: rect
        box: [0, 0, 159, 118]
        radius: 14
        fill: "{{ 'cream' if best else 'white' }}"
        stroke: "{{ 'ink' if best else 'line' }}"
        stroke-width: "{{ 2.5 if best else 1.5 }}"
      - {include: pages/heads, box: [10, 8, 139, 48]}
      - box: [4, 58, 151, 54]
        align: center
        valign: middle
        fine-print: "{{ small }}"
        stack:
          - {text: "{{ words }}", size: 16, bold: true}
          - {text: "{{ worth }}", font: display, size: 22, color: green}
  - for: icon, words, where in reminders
    at: [0, "{{ 505 + spare * 2.5 + loop.index0 * (50 + spare / 2) }}"]
    layers:
      - {art: "icons/{{ icon }}", box: [54, 5, 34, 34]}
      - {text: "{{ words }}", box: [100, 0, 394, 44], size: 16, markdown: true, valign: middle, fine-print: "{{ small }}"}
      - *page
  - {shape: line, box: [58, "{{ height - 106 }}", 480, 0], stroke: grass, stroke-width: 2}
  - {art: scenery/sheep-reading, box: [56, "{{ height - 97 }}", 70, 52]}
  - text: "{{ notice }}"
    box: [138, "{{ height - 100 }}", 402, 60]
    size: 11
    color: muted
    valign: middle
    fine-print: true
