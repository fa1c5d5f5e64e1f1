# A small picture of the map with no baronies on it, since every class shares the rulebook.
size: "{{ parts.map.size }}"
let:
  map: "{{ parts.map }}"
  rim: 22
  inside_rim: "M{{ rim }} {{ rim }}H{{ width - rim }}V{{ height - rim }}H{{ rim }}Z"
  sparing: "{{ ink == 'light' }}"
  hairline: 0.9
  # A larger map is shrunk further, so its borders start thicker.
  border: "{{ width / 520 }}"
layers:
  - {include: map/sea, clip: "{{ inside_rim }}"}
  - for: region in map.regions
    shape: path
    path: "{{ region.outline }}"
    fill: "{{ 'empty-land' if region.free else 'land-' ~ region.tint | default(1) }}"
    stroke: ink
    stroke-width: "{{ border }}"
  - for: region in map.regions | selectattr('free')
    let:
      place: "{{ region.bounds }}"
      middle: "{{ [place[0] + place[2] / 2, place[1] + place[3] / 2] }}"
      unnamed: true
    include: map/medallion
    box: [0, 0, 72, 72]
    center: "{{ middle }}"
  - include: map/frame
  - {if: not large_print, include: map/title, box: "{{ map.places.title }}"}
