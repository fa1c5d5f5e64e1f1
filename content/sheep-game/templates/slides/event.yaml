# An `event`, below its title. A turn's has a scene, what is new and the minutes; an optional one has an icon.
size: ["{{ room }}", 430]
let:
  fixed: "{{ event.turn is defined }}"
  tall: "{{ 186 if fixed else 250 }}"
  wide: 350
  top: "{{ tall + 10 }}"
  phase_width: "{{ width / lessons.phases | length }}"
layers:
  - {if: fixed, art: "events/{{ event.picture }}", box: [0, 0, "{{ wide }}", "{{ tall }}"]}
  - if: not fixed
    layers:
      - {shape: rect, box: [1, 1, "{{ wide - 2 }}", "{{ tall - 2 }}"], fill: parchment, stroke: gold, stroke-width: 2, radius: 6}
      - {art: ornaments/corner, box: [8, 8, 64, 64]}
      - {art: ornaments/corner, box: ["{{ wide - 72 }}", "{{ tall - 72 }}", 64, 64], rotate: 180}
      - {art: "icons/{{ event.icon }}", box: [0, 35, "{{ wide }}", "{{ tall - 70 }}"]}
  - box: ["{{ wide + 20 }}", 0, "{{ width - wide - 20 }}", "{{ tall }}"]
    valign: middle
    line-height: 1.1
    stack:
      - {text: "{{ 'About ' if event.about }}{{ event.year }}", font: display, size: "{{ 40 if fixed else 48 }}", min-size: 30, line-height: 1, color: oxblood}
      - {text: "{{ event.story }}", size: "{{ 25 if fixed else 32 }}", min-size: 18, gap: 2}
      - {text: "{{ event.question }}", size: "{{ 25 if fixed else 32 }}", min-size: 18, italic: true, color: oxblood, gap: 5}

  - {include: event-panel, box: [0, "{{ top }}", "{{ width }}", 146]}

  - if: fixed
    layers:
      - text: "**New:** {{ event.new }}"
        markdown: true
        box: [0, "{{ top + 148 }}", "{{ width }}", 40]
        size: 26
        min-size: 16
        line-height: 1.05
        align: center
        valign: middle
      - {shape: line, box: [0, "{{ top + 191 }}", "{{ width }}", 0], stroke: gold, stroke-width: 1.2}
      - for: phase in lessons.phases
        text: ":{{ phase.icon }}: **{{ phase.name }}** {{ phase.first if event.turn == 1 else phase.minutes }}\u00a0min"
        markdown: true
        box: [0, "{{ top + 195 }}", "{{ phase_width }}", 38]
        step: ["{{ phase_width }}", 0]
        size: 22
        min-size: 16
        line-height: 1
        align: center
        valign: middle
