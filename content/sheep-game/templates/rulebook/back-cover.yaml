# The rulebook's back: the steps of a turn, or a ship if there are none.
# A booklet lists the steps in one column, to keep the type readable.
size: ["{{ room }}", "{{ room_height }}"]
let:
  wide: "{{ 296 if booklet else 500 }}"
  tall: "{{ 490 if booklet else 690 }}"
  zoom: "{{ min((width - 95) / wide, (height - 100) / tall) }}"
  top: "{{ 48 if booklet else 104 }}"
  rows: "{{ 12 if booklet else 6 }}"
  pitch: "{{ 33.5 if booklet else 83 }}"
  tile: "{{ [wide, 30.5] if booklet else [238, 76] }}"
  picture: "{{ 25 if booklet else 44 }}"
  foot: "{{ top + rows * pitch }}"
layers:
  - include: rulebook/frame
  - scale: "{{ zoom }}"
    at: ["{{ (width - wide * zoom) / 2 }}", "{{ (height - tall * zoom) / 2 }}"]
    layers:
      - {text: "{{ heading }}", box: "{{ [36, 0, 224, 40] if booklet else [50, 14, 400, 56] }}", font: title, size: "{{ 28 if booklet else 42 }}", min-size: 20, color: oxblood, align: center, valign: middle}
      - {if: not booklet, art: ornaments/divider, box: [110, 72, 280, 16]}
      - for: icon, name, _, reminder in steps
        at: ["{{ 0 if booklet else 8 + 246 * (loop.index0 // rows) }}", "{{ top + pitch * (loop.index0 % rows) }}"]
        layers:
          - {shape: rect, box: "{{ [0, 0] + tile }}", radius: 6, stroke: gold}
          - {art: "icons/{{ icon }}", box: [12, "{{ (tile[1] - picture) / 2 }}", "{{ picture }}", "{{ picture }}"]}
          - box: ["{{ picture + 22 }}", 1, "{{ tile[0] - picture - 26 }}", "{{ tile[1] - 2 }}"]
            valign: middle
            stack:
              - {text: "{{ loop.index }}. {{ name }}", size: "{{ 17 if large_print else 11.5 if booklet else 14 }}", font: display, color: oxblood, line-height: 1}
              - {text: "{{ reminder }}", size: "{{ 10.5 if booklet else 12.5 }}", line-height: 1, gap: "{{ 1 if booklet else 3 }}", if: not large_print}
      - {if: not steps, art: ornaments/ship, box: ["{{ wide * 0.22 }}", "{{ top }}", "{{ wide * 0.56 }}", "{{ foot - top }}"]}
      - {text: "{{ note }}", box: [0, "{{ foot + (1 if booklet else 4) }}", "{{ wide }}", 22], size: "{{ 17 if large_print else 10.5 if booklet else 12 }}", min-size: 10.5, italic: true, align: center}
      - {text: "{{ credit }}", box: [30, "{{ tall - (14 if booklet else 30) }}", "{{ wide - 60 }}", 18], size: "{{ 8 if booklet else 11 }}", color: muted, align: center, fine-print: true}
