# A small picture of the map with no baronies on it, since every class shares the rulebook.
size: "{{ parts.map.size }}"
let:
  map: "{{ parts.map }}"
  rim: 22
  sparing: "{{ ink == 'light' }}"
  hairline: 0.9
layers:
  - clip: "M{{ rim }} {{ rim }}H{{ width - rim }}V{{ height - rim }}H{{ rim }}Z"
    layers:
      - include: map/sea
  - for: region in map.regions
    shape: path
    path: "{{ region.outline }}"
    fill: "{{ 'empty-land' if region.free else 'land-' ~ region.tint | default(1) }}"
    stroke: ink
    stroke-width: "{{ width / 520 }}"
  - for: region in map.regions | selectattr('free')
    let: {b: "{{ region.bounds }}", unnamed: true}
    include: map/medallion
    box: ["{{ b[0] + b[2] / 2 - 36 }}", "{{ b[1] + b[3] / 2 - 36 }}", 72, 72]
  - include: map/frame
  - {if: not large_print, include: map/title, box: "{{ map.places.title }}"}
