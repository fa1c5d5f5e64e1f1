# Half a wall chart: one trade's arms and name, its deals, and a remark.
# It is drawn 490 wide, and scaled to fill half of the page between its margins.
size: [490, "{{ max(half_page / zoom, 304) }}"]
let:
  zoom: "{{ room / 490 }}"
  margins: 136
  half_page: "{{ (room_height - margins) / 2 }}"
layers:
  - gap: 4
    padding: [0, 0.5]
    line-height: 1
    valign: middle
    column:
      - height: 52
        align: center
        row:
          - &arms {art: "{{ arms }}", width: 48}
          - {text: "{{ name }}", width: 258, font: title, size: 44, min-size: 30, color: oxblood}
          - *arms
      - for: deal in deals
        let: {name: "{{ deal[0] }}", note: "{{ deal[1] }}", amounts: "{{ deal[2:] }}"}
        height: 1fr
        fill: "{{ 'parchment' if loop.index is odd else 'white' }}"
        stroke: gold
        radius: 7
        padding: [1, 2, 1, 12]
        row:
          - width: 1fr
            column:
              - {text: "{{ name }}", font: display, size: 22, min-size: 18}
              - {text: "{{ note }}", size: 18, min-size: 16}
          - for: figure, icon, unit in amounts
            gap: 4
            row:
              - {if: not loop.first, include: charts/arrow, width: 22}
              - {text: "{{ figure }}", width: 48, font: display, size: "{{ 24 if figure is blank else 34 }}", min-size: 16, color: oxblood, align: right}
              - {art: "icons/{{ icon }}", width: 34}
              - {text: "{{ unit }}", width: 56, size: 18, min-size: 16}
      - height: 44
        padding: [0, 44]
        align: center
        column: [{text: "{{ remark }}", size: 19, min-size: 16, line-height: 1.05, balance: true}]
