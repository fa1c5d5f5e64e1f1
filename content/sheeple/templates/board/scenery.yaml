# What stands between the rows of the road: farm, then village, then town. Each thing is [picture, width, height].
size: [1440, 1036]
let:
  farm: [[sheepdog, 70, 55], [sheep-grazing, 93, 50], [tractor, 94, 84], [haystack, 80, 58], [barn, 119, 88], [fence, 90, 32],
    [sheep-jumping, 91, 87], [apple-tree, 78, 84], [sheep-grazing, 93, 50], [flowers, 48, 36], [tree, 67, 88]]
  green: [[signpost, 76, 79], [tree, 67, 88], [pond, 128, 70], [pine, 63, 83], [sheep-picnic, 131, 66], [bush, 70, 33],
    [windmill, 68, 90], [sheep-football, 93, 75], [flowers, 48, 36], [apple-tree, 78, 84]]
  village: [[cottage, 106, 86], [tree, 67, 88], [pond, 128, 70], [sheep-picnic, 131, 66], [cottage, 106, 86], [flowers, 48, 36],
    [sheep-football, 93, 75], [pine, 63, 83], [school-bus, 138, 70], [bush, 70, 33]]
  street: [[cottage, 106, 86], [flowers, 48, 36], [school-bus, 138, 70], [bush, 70, 33], [cottage, 106, 86], [sheep-reading, 89, 66],
    [fountain, 87, 80], [sheep-cycling, 87, 89], [tree, 67, 88], [cottage, 106, 86], [sheep-grazing, 93, 50]]
  town: [[shops, 153, 88], [lamp, 65, 88], [cafe, 123, 88], [tree, 67, 88], [library, 119, 87],
    [sheep-reading, 89, 66], [fountain, 87, 80], [sheep-cycling, 87, 89], [clock-tower, 66, 90], [shops, 153, 88]]
  high_street: [[pine, 63, 83], [shops, 153, 88], [lamp, 65, 88], [cafe, 123, 88], [clock-tower, 66, 90], [library, 119, 87], [tree, 67, 88]]
  # Low things, for the gap that the level seam runs through.
  park: [[sheep-grazing, 93, 50], [flowers, 48, 36], [fence, 90, 32], [sheep-reading, 89, 66], [bush, 70, 33], [pond, 128, 70],
    [flowers, 48, 36], [school-bus, 138, 70], [bush, 70, 33], [sheep-picnic, 131, 66]]
  # Each strip is [the row that it stands above, how far back, its things]. A wide gap holds two.
  strips: >-
    {{ {3: [[0, 82, green], [0, 0, farm], [1, 82, high_street], [1, 0, park]],
        5: [[0, 0, farm], [1, 0, green], [2, 0, village], [3, 0, town]],
        6: [[0, 0, farm], [1, 0, green], [2, 0, village], [3, 0, street], [4, 0, town]],
        7: []}[rows] }}
  zoom: "{{ min(0.93, (pitch - road - 14) / 90) }}"
layers:
  # Light ink thins the scenery out.
  - for: row, back, things in strips
    let:
      left: "{{ 300 if row == 0 else 720 - reach / 2 if row == 1 and rows > 3 else 24 if row is even else 690 - reach + 20 }}"
      right: "{{ 730 + reach if row is even else 1416 }}"
      # The strip below the university stops short of it.
      last: "{{ row == rows - 2 }}"
      span: "{{ (1150 if last and side > 0 and back else right) - left }}"
      chosen: "{{ (things + things + things)[:(span / ((210 if ink == 'light' else 120 if rows < 5 else 170) * zoom)) | round] }}"
      widths: "{{ chosen | map(attribute=1) | list }}"
      spare: "{{ (span - zoom * (widths | sum)) / (widths | length) }}"
    layers:
      - for: name, wide, tall in chosen
        let:
          spot: "{{ left + zoom * ((widths[:loop.index0] | sum) + wide / 2) + spare * (loop.index - 0.5) }}"
          # A thing on the upright seam steps aside, or is left out if there is no room.
          aside: "{{ max(0, wide * zoom / 2 + 4 - (spot - 720) | abs) }}"
          x: "{{ spot + (aside if spot > 720 else -aside) }}"
          turn: "{{ min((x - 720) | abs, reach) * 360 / reach }}"
          rise: "{{ wave * ((1 - cos(turn)) / 2 + (sin(turn) | abs) * wide / reach) }}"
          kerb: "{{ bottom - row * pitch - road / 2 - rise - 4 }}"
          ground: "{{ kerb - back - (88 - tall) * zoom * 0.3 }}"
          # Nothing stands across the level seam: it shrinks to fit above it or below.
          split: "{{ kerb > 518 and kerb - pitch + road < 518 }}"
          above: "{{ split and (back or rows > 3 and kerb < 548) }}"
          foot: "{{ 514 if above else kerb if split else ground }}"
          # Where the rows are close, the one overhead slopes down onto a wide thing.
          lean: "{{ 2 * wave * (sin(turn) | abs) * wide / reach if rows > 3 else 0 }}"
          high: "{{ min(tall * zoom, 506 - kerb + pitch - road - 6 - lean if above else kerb - 522) if split else tall * zoom }}"
        if: aside <= max(spare - 4, 0)
        art: "scenery/{{ name }}"
        box: ["{{ x - wide * zoom / 2 }}", "{{ foot - high }}", "{{ wide * zoom }}", "{{ high }}"]
        valign: bottom
  - if: rows in [5, 6]
    layers:
      - {art: scenery/windmill, box: [20, 664, 82, 108]}
      - {art: scenery/sheep-grazing, box: [196, 724, 84, 46]}
      - {art: scenery/fence, box: [112, 684, 96, 34]}
  - if: rows == 5
    for: name, wide, tall in high_street
    art: "scenery/{{ name }}"
    box: [60, 296, 120, 88]
    valign: bottom
    step: [116, 0]
  - {if: rows == 7, art: scenery/sheep-grazing, box: [200, 732, 93, 50]}
  - if: rows == 3
    art: scenery/sheep-graduating
    box: ["{{ 720 + side * 572 - 80 }}", 412, 160, 92]
