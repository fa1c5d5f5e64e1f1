# The rulebook's back cover: a reminder of the rules, with their pages. It is drawn at one width, and scaled to the page.
size: [595, "{{ 595 * room_height / room }}"]
let:
  # On a smaller page the reminder cannot be large print, but the rules inside are.
  small: "{{ room < 595 }}"
layers:
  - {padding: 30, column: [{shape: rect, radius: 22, stroke: ink, stroke-width: 2.5}]}
  - padding: [46, 50, 42]
    gap: 6
    valign: justify
    size: 16
    column:
      - height: 66
        padding: [0, 4]
        gap: 5
        valign: middle
        row:
          - {art: heads/shepherd, width: 66}
          - {text: "{{ title }}", width: 1fr, font: display, size: 38, min-size: 26, color: green, align: center}
          - {art: heads/graduate, width: 66}
      - gap: 7
        padding: [0, 0, 0, 4]
        valign: middle
        column:
          - for: words, where in zip(steps, step_pages)
            height: 44
            gap: 10
            row:
              - width: 34
                height: 34
                layers:
                  - {shape: ellipse, fill: yellow, stroke: ink, stroke-width: 1.5}
                  - {text: "{{ loop.index }}", font: display, size: 20, align: center, fine-print: true}
              - &words {text: "{{ words }}", width: 1fr, markdown: true, fine-print: "{{ small }}"}
              - &page {text: "page {{ where }}", font: display, color: purple, fine-print: "{{ small }}"}
      - height: 118
        gap: 9
        row:
          - for: row, words, worth in zip(rules.points, who, worths)
            let: {best: "{{ row.id == 'pair' }}"}
            width: 1fr
            radius: 14
            fill: "{{ 'cream' if best else 'white' }}"
            stroke: "{{ 'ink' if best else 'line' }}"
            stroke-width: "{{ 2.5 if best else 1.5 }}"
            padding: [8, 4]
            gap: 2
            align: center
            valign: middle
            fine-print: "{{ small }}"
            column:
              - {include: pages/heads, height: 48}
              - {text: "{{ words }}", bold: true}
              - {text: "{{ worth }}", font: display, size: 22, color: green}
      - gap: 8
        padding: [0, 0, 0, 4]
        valign: middle
        column:
          - for: icon, words, where in reminders
            height: 44
            gap: 10
            row:
              - {art: "icons/{{ icon }}", width: 34, height: 34}
              - *words
              - *page
      - padding: [0, 6]
        gap: 6
        column:
          - {shape: line, height: 0, stroke: grass, stroke-width: 2}
          - height: 58
            gap: 12
            valign: middle
            row:
              - {art: scenery/sheep-reading, width: 70}
              - {text: "{{ notice }}", width: 1fr, size: 11, color: muted, fine-print: true}
