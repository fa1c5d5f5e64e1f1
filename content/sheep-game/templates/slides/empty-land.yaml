# The shires that nobody holds: where each lies on the map, and a numbered list of `shires`.
size: ["{{ room }}", 340]
let:
  numbered: "{{ zip(range(1, 100), shires) | list }}"
  few: "{{ shires | length <= 20 }}"
  lists: "{{ 2 if few else 3 }}"
  lines: "{{ (shires | length / lists) | ceil }}"
  line_height: "{{ min(52, height / lines) }}"
layers:
  - gap: 24
    size: "{{ 30 if few else 22 }}"
    line-height: 1
    valign: middle
    row:
      - include: slides/empty-map
      - width: 1fr
        height: auto
        valign: top
        row:
          - for: some in numbered | batch(lines)
            width: 1fr
            column:
              - for: number, region in some
                height: "{{ line_height }}"
                gap: 10
                valign: middle
                row:
                  - {text: "{{ number }}", width: 36, font: display, min-size: 16, color: oxblood, align: right}
                  - {text: "{{ region.name }}", min-size: 12, fine-print: true}
