# A row of tiles, each an icon, a large figure and a small label.
size: ["{{ room }}", auto]
layers:
  - gap: 8
    padding: 0.5
    row:
      - for: tile in tiles
        width: 1fr
        fill: parchment
        stroke: gold
        stroke-width: 0.6
        radius: 5
        padding: [6, 2, 6, 7]
        align: center
        valign: middle
        row:
          - {art: "icons/{{ tile.icon }}", width: 35}
          - width: 1fr
            column:
              - {text: "{{ tile.big }}", font: display, size: 25, min-size: 16, line-height: 1, color: oxblood}
              - {text: "{{ tile.small }}", size: 10.5, min-size: 9, line-height: 1.1}
