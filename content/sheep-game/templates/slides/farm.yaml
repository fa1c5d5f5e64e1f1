# What the `event` does, and `lines` to remember, while families fill in their row.
size: ["{{ room }}", 426]
layers:
  - gap: 10
    column:
      - {include: event-panel, height: 150}
      - for: line in lines
        height: 1fr
        gap: 14
        valign: middle
        row:
          - {art: "{{ line.picture }}", width: 50}
          - {text: "{{ line.text }}", width: 1fr, markdown: true, size: 27, min-size: 20, line-height: 1.05}
