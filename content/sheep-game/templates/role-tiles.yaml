# A row of tiles, each an icon, a large figure and a small label.
size: ["{{ room }}", "{{ 128 if large_print else 50 }}"]
let:
  across: "{{ 2 if large_print else tiles | length }}"
  wide: "{{ (width - 1 - 8 * (across - 1)) / across }}"
  tall: "{{ 59 if large_print else 49 }}"
layers:
  - for: tile in tiles
    step: ["{{ wide + 8 }}", "{{ tall + 8 }}"]
    columns: "{{ across }}"
    layers:
      - {shape: rect, box: [0.5, 0.5, "{{ wide }}", "{{ tall }}"], fill: parchment, stroke: gold, stroke-width: 0.6, radius: 5}
      - {art: "icons/{{ tile.icon }}", box: [7, 6, 35, "{{ tall - 11 }}"]}
      - box: [41, 2, "{{ wide - 43 }}", "{{ tall - 3 }}"]
        align: center
        valign: middle
        stack:
          - {text: "{{ tile.big }}", font: display, size: 25, min-size: 16, line-height: 1, color: oxblood}
          - {text: "{{ tile.small }}", size: "{{ 16 if large_print else 10.5 }}", min-size: "{{ 16 if large_print else 9 }}", line-height: 1.1}
