# What stands between the rows of the road: farm, then village, then town. Each thing is [picture, width, height].
size: [1440, 1036]
let:
  farm: [[sheepdog, 70, 55], [sheep-grazing, 93, 50], [tractor, 94, 84], [haystack, 80, 58], [barn, 119, 88], [fence, 90, 32],
    [sheep-jumping, 91, 87], [apple-tree, 78, 84], [sheep-grazing, 93, 50], [flowers, 48, 36], [tree, 67, 88]]
  green: [[signpost, 76, 79], [tree, 67, 88], [pond, 128, 70], [pine, 63, 83], [sheep-picnic, 131, 66], [bush, 70, 33],
    [windmill, 68, 90], [sheep-football, 93, 75], [flowers, 48, 36], [apple-tree, 78, 84]]
  village: [[cottage, 106, 86], [tree, 67, 88], [pond, 128, 70], [sheep-picnic, 131, 66], [cottage, 106, 86], [flowers, 48, 36],
    [sheep-football, 93, 75], [pine, 63, 83], [school-bus, 138, 70], [bush, 70, 33]]
  street: [[cottage, 106, 86], [flowers, 48, 36], [school-bus, 138, 70], [tree, 67, 88], [cottage, 106, 86], [bush, 70, 33],
    [sheep-cycling, 87, 89], [fountain, 87, 80], [sheep-reading, 89, 66], [lamp, 65, 88]]
  town: [[tree, 67, 88], [shops, 153, 88], [lamp, 65, 88], [cafe, 123, 88], [clock-tower, 66, 90], [library, 119, 87],
    [sheep-reading, 89, 66], [fountain, 87, 80], [sheep-cycling, 87, 89], [shops, 153, 88], [pine, 63, 83]]
  high_street: [[pine, 63, 83], [shops, 153, 88], [lamp, 65, 88], [cafe, 123, 88], [clock-tower, 66, 90], [library, 119, 87], [tree, 67, 88]]
  # Each strip is [the row that it stands above, how far back, its things]. A wide gap holds two.
  strips: >-
    {{ {3: [[0, 84, green], [0, 0, farm], [1, 86, high_street], [1, 0, street]],
        4: [[0, 0, farm], [1, 0, village], [2, 0, town]],
        5: [[0, 0, farm], [1, 0, green], [2, 0, village], [3, 0, town]],
        6: [[0, 0, farm], [1, 0, green], [2, 0, village], [3, 0, street], [4, 0, town]],
        7: []}[rows] }}
  zoom: "{{ min(0.96, (pitch - road - 6) / 90) }}"
layers:
  - for: row, back, things in strips
    let:
      left: "{{ 300 if row == 0 else 720 - reach / 2 if row == 1 and rows > 3 else 24 if row is even else 690 - reach + 20 }}"
      right: "{{ 730 + reach if row is even else 1416 }}"
      # The strip below the university stops short of it.
      last: "{{ row == rows - 2 }}"
      from: "{{ 290 if last and side < 0 else left }}"
      span: "{{ (1150 if last and side > 0 and (back or rows > 3) else right) - from }}"
      chosen: "{{ (things + things + things)[:(span / (116 * zoom)) | round] }}"
      widths: "{{ chosen | map(attribute=1) | list }}"
      spare: "{{ (span - zoom * (widths | sum)) / (widths | length) }}"
    layers:
      - for: name, wide, tall in chosen
        let:
          x: "{{ from + zoom * ((widths[:loop.index0] | sum) + wide / 2) + spare * (loop.index - 0.5) }}"
          rise: "{{ wave * (1 - cos((x - 720) * 360 / reach)) / 2 if (x - 720) | abs < reach else 0 }}"
          foot: "{{ bottom - row * pitch - road / 2 - rise - back - 3 - (88 - tall) * zoom * 0.3 }}"
        art: "scenery/{{ name }}"
        box: ["{{ x - wide * zoom / 2 }}", "{{ foot - tall * zoom }}", "{{ wide * zoom }}", "{{ tall * zoom }}"]
  - if: rows in [4, 5, 6]
    layers:
      - {art: scenery/windmill, box: [28, 650, 88, 116]}
      - {art: scenery/sheep-grazing, box: [190, 706, 84, 46]}
      - {art: scenery/fence, box: [122, 668, 90, 32]}
  - if: rows < 5
    art: scenery/sheep-graduating
    box: ["{{ 720 + side * 572 - 85 }}", 408, 170, 98]
