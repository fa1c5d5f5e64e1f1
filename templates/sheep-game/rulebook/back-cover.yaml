# The rulebook's back: the steps of a turn, or a ship if there are none. Drawn 500 x 690 and scaled.
size: ["{{ room }}", "{{ room_height }}"]
let:
  zoom: "{{ min((width - 95) / 500, (height - 100) / 690) }}"
layers:
  - include: rulebook/frame
  - scale: "{{ zoom }}"
    at: ["{{ (width - 500 * zoom) / 2 }}", "{{ (height - 690 * zoom) / 2 }}"]
    layers:
      - {text: "{{ heading }}", box: [50, 14, 400, 56], font: title, size: 42, min-size: 30, color: oxblood, align: center, valign: middle}
      - {art: ornaments/divider, box: [110, 72, 280, 16]}
      - for: icon, name, _, reminder in steps
        let:
          x: "{{ 8 + 246 * (loop.index0 // 6) }}"
          y: "{{ 104 + 83 * (loop.index0 % 6) }}"
        at: ["{{ x }}", "{{ y }}"]
        layers:
          - {shape: rect, box: [0, 0, 238, 76], radius: 6, stroke: gold}
          - {art: "icons/{{ icon }}", box: [12, 16, 44, 44]}
          - box: [66, 3, 168, 70]
            valign: middle
            stack:
              - {text: "{{ loop.index }}. {{ name }}", size: "{{ 17 if large_print else 14 }}", font: display, color: oxblood, line-height: 1}
              - {text: "{{ reminder }}", size: "{{ 17 if large_print else 12.5 }}", line-height: 1, gap: 3, if: not large_print}
      - {if: not steps, art: ornaments/ship, box: [110, 190, 280, 280]}
      - {text: "{{ note }}", box: [50, 606, 400, 22], size: "{{ 17 if large_print else 12 }}", italic: true, align: center}
      - {text: "{{ credit }}", box: [60, 660, 380, 18], size: 11, color: muted, align: center, fine-print: true}
