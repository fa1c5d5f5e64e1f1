# The head of the start-here page: a `title`, a `line` below it, and the `total` of sheets with its `unit`.
size: ["{{ room }}", auto]
layers:
  - gap: 10
    padding: 1
    valign: middle
    row:
      - {art: arms/moderator, width: 46, height: 52}
      - width: 1fr
        column:
          - {text: "{{ title }}", font: title, size: 34, min-size: 16, line-height: 1, color: oxblood}
          - {text: "{{ line }}", size: 13, italic: true, color: muted}
      - layers:
          - include: map/panel
          - padding: [8, 20, 10]
            align: center
            line-height: 1
            column:
              - {text: "{{ total }}", font: display, size: 23, color: oxblood}
              - {text: "{{ unit }}", size: 10.5}
