# An `event`, below its title. A turn's has a scene and the minutes; an optional one has an icon.
size: ["{{ room }}", 430]
let:
  fixed: "{{ event.turn is defined }}"
layers:
  - gap: 4
    valign: middle
    column:
      - height: "{{ 224 if fixed else 274 }}"
        gap: 20
        padding: [1, 0, 6, 1]
        row:
          - {if: fixed, art: "events/{{ event.picture }}", width: 350}
          - if: not fixed
            width: 350
            fill: parchment
            stroke: gold
            stroke-width: 2
            radius: 6
            padding: 7
            row:
              - {art: ornaments/corner, width: 64, valign: top}
              - {art: "icons/{{ event.icon }}", width: 1fr, height: 180}
              - {art: ornaments/corner, width: 64, valign: top, rotate: 180}
          - width: 1fr
            gap: 3
            size: "{{ 27 if fixed else 32 }}"
            min-size: 18
            line-height: 1.1
            column:
              - {text: "{{ 'About ' if event.about }}{{ event.year }}", font: display, size: "{{ 40 if fixed else 48 }}", min-size: 30, line-height: 1, color: oxblood}
              - text: "{{ event.story }}"
              - {text: "{{ event.question }}", italic: true, color: oxblood}

      - {include: event-panel, height: 146}

      - if: fixed
        height: 1fr
        markdown: true
        min-size: 16
        align: justify
        padding: [0, 10]
        row:
          - for: phase in turn_plans | selectattr('turn', 'eq', event.turn | default(0))
            text: ":{{ phase.icon }}: **{{ phase.name }}** {{ phase.minutes }}\u00a0min"
            size: 21
