# A turn's poster: a landscape page to pin up, where there is no projector. Reads event.
size: ["{{ room }}", "{{ room_height }}"]
layers:
  - padding: [28, 32, 32]
    gap: 8
    valign: middle
    column:
      - height: 64
        gap: 16
        row:
          - fill: oxblood
            stroke: oxblood
            stroke-width: 2
            radius: 5
            padding: [0, 18]
            align: center
            color: white
            column:
              - {if: event.about, text: About, size: 16, line-height: 1, italic: true}
              - {text: "{{ event.year }}", font: display, size: "{{ 42 if event.about else 52 }}", line-height: 0.95}
          - {text: "{{ event.name }}", width: 1fr, font: title, size: 56, min-size: 34, line-height: 1.1, color: oxblood}
          - align: right
            column:
              - {text: "Turn {{ event.turn }}", font: display, size: 19}
              - {text: "of {{ events.turns | length }}", size: 17, color: muted}

      - height: 1fr
        gap: 18
        padding: [4, 0, 2]
        row:
          - art: "events/{{ event.picture }}"
          - width: 1fr
            gap: 10
            size: 26
            min-size: 17
            balance: true
            column:
              - {text: "{{ event.story }}", line-height: 1.17}
              - {text: "{{ event.question }}", line-height: 1.12, italic: true, color: oxblood}

      - {include: event-panel, height: 144}
      - height: 42
        line-height: 1.05
        row:
          - for: phase in turn_plans | selectattr('turn', 'eq', event.turn)
            width: 1fr
            gap: 5
            align: center
            row:
              - art: "icons/{{ phase.icon }}"
              - align: left
                column:
                  - {text: "{{ phase.name }}", font: display, size: 20, color: oxblood}
                  - {text: "{{ phase.minutes ~ ' min' }}", size: 18}
