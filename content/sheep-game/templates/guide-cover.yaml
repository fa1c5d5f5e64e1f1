# The cover of the moderator's guide.
size: ["{{ room }}", "{{ room_height }}"]
let:
  # The margins and the type keep in proportion to the page.
  above: "{{ height / 7 }}"
  below: "{{ height / 8 }}"
  game_size: "{{ min(64, width / 9.5) }}"
  guide_size: "{{ min(38, width / 13) }}"
layers:
  - include: rulebook/frame
  - padding: ["{{ above }}", 60, "{{ below }}"]
    gap: 10
    align: center
    valign: justify
    column:
      - column:
          - {text: "{{ kit.title }}", font: title, size: "{{ game_size }}", min-size: 30, line-height: 1.1, color: oxblood}
          - {text: "{{ kit.subtitle }}", size: 19, min-size: 12, italic: true}
      - height: 62%
        gap: 6
        column:
          - {art: arms/moderator, height: 1fr}
          - {height: 6, row: []}
          - {text: "{{ parts.moderator_guide.title }}", font: display, size: "{{ guide_size }}", min-size: 24}
          - {art: ornaments/divider, height: 20}
      - gap: 8
        column:
          - {text: ":secret: For the teacher alone", markdown: true, font: display, size: 18, min-size: 12, color: oxblood}
          - {text: A game by Ben Tucker, size: 16, min-size: 11, italic: true}
