# The wall map. Its geometry and words are in the kit's maps/.
size: "{{ map.size }}"
# So large print enlarges the map by only a third.
least-size: 12.01
let:
  dealt: "{{ deal.groups | length > 0 }}"
  rim: 22
  inside_rim: "M{{ rim }} {{ rim }}H{{ width - rim }}V{{ height - rim }}H{{ rim }}Z"
  sparing: "{{ ink == 'light' }}"
  hairline: "{{ 0.6 if sparing else 0.9 }}"
layers:
  - {include: map/sea, clip: "{{ inside_rim }}"}
  - include: map/land
  - include: map/names
  - include: map/frame
  - {include: map/title, box: "{{ map.places.title }}"}
  - {include: map/key, box: "{{ map.places.key }}", area: key}
  - text: "{{ map.caption }}"
    box: "{{ map.places.caption }}"
    font: Alegreya
    size: 11
    min-size: 8
    italic: true
    color: muted
    align: right
    valign: bottom
    balance: true
    fine-print: true
