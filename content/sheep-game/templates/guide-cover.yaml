# The cover of the moderator's guide.
size: ["{{ room }}", "{{ room_height }}"]
layers:
  - include: rulebook/frame
  - padding: ["{{ height / 7 }}", 60, "{{ height / 8 }}"]
    gap: 10
    align: center
    valign: justify
    column:
      - column:
          - {text: "{{ kit.title }}", font: title, size: "{{ min(64, room / 9.5) }}", min-size: 30, line-height: 1.1, color: oxblood}
          - {text: "{{ kit.subtitle }}", size: 19, min-size: 12, italic: true}
      - height: 62%
        gap: 6
        column:
          - {art: arms/moderator, height: 1fr}
          - {height: 6, row: []}
          - {text: "{{ parts.moderator_guide.title }}", font: display, size: "{{ min(38, room / 13) }}", min-size: 24}
          - {art: ornaments/divider, height: 20}
      - gap: 8
        column:
          - {text: ":secret: For the teacher alone", markdown: true, font: display, size: 18, min-size: 12, color: oxblood}
          - {text: A game by Ben Tucker, size: 16, min-size: 11, italic: true}
