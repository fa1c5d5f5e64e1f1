# What stands beside the road, from the bottom up: farm, then village, then town. Each thing is [picture, height].
size: [1440, 1036]
let:
  # Light ink thins the scenery out.
  apart: "{{ 60 if ink == 'light' else 8 }}"
  built: [road, start, finish, title, key]
layers:
  - area: farm
    box: [16, 660, 1408, 300]
    scatter: [[scenery/barn, 82], [scenery/windmill, 88], [scenery/tractor, 66], [scenery/apple-tree, 74], [scenery/sheep-jumping, 62], [scenery/haystack, 50], [scenery/pond, 56],
      [scenery/sheepdog, 46], [scenery/tree, 78], [scenery/signpost, 62], [scenery/sheep-football, 58], [scenery/pine, 72]]
    avoid: "{{ built }}"
    gap: "{{ apart }}"
    count: 14
  - area: village
    box: [16, 522, 1408, 200]
    scatter: [[scenery/cottage, 74], [scenery/sheep-picnic, 54], [scenery/school-bus, 54], [scenery/tree, 70], [scenery/sheep-reading, 50], [scenery/pond, 50], [scenery/pine, 66]]
    avoid: "{{ built + ['farm'] }}"
    gap: "{{ apart }}"
  - area: town
    box: [16, 270, 1408, 244]
    scatter: [[scenery/library, 80], [scenery/shops, 78], [scenery/clock-tower, 84], [scenery/cafe, 76], [scenery/sheep-graduating, 70], [scenery/fountain, 62], [scenery/lamp, 66],
      [scenery/sheep-cycling, 62], [scenery/tree, 72]]
    count: 9
    avoid: "{{ built }}"
    gap: "{{ apart }}"
  # Between the close rows of a long road, the same journey is told in small.
  - &small
    if: rows in [5, 6]
    box: [290, 740, 1134, 220]
    scatter: [scenery/barn, scenery/sheep-grazing, scenery/tractor, scenery/apple-tree, scenery/haystack, scenery/sheep-jumping, scenery/windmill]
    size: 24
    avoid: "{{ built + ['farm', 'village', 'town'] }}"
    gap: "{{ apart + 14 }}"
    margin: 0
  - <<: *small
    box: [290, 610, 1134, 80]
    scatter: [scenery/cottage, scenery/tree, scenery/pond, scenery/sheep-picnic, scenery/pine, scenery/school-bus, scenery/sheep-football]
  - {<<: *small, if: rows == 6, box: [16, 350, 1408, 80], scatter: [scenery/shops, scenery/lamp, scenery/cafe, scenery/tree, scenery/library, scenery/fountain, scenery/clock-tower]}
  # Elsewhere, low things fill what is left.
  - if: rows not in [5, 6]
    box: [16, 320, 1408, 700]
    scatter: [[scenery/sheep-grazing, 32], [scenery/flowers, 26], [scenery/bush, 26], [scenery/fence, 24]]
    avoid: "{{ built + ['farm', 'village', 'town'] }}"
    gap: "{{ apart + 34 }}"
