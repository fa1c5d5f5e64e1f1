# The wall map. Its geometry and words are in the kit's maps/.
size: "{{ map.size }}"
let:
  dealt: "{{ deal.groups | length > 0 }}"
  rim: 22
layers:
  - clip: "M{{ rim }} {{ rim }}H{{ width - rim }}V{{ height - rim }}H{{ rim }}Z"
    include: map/sea
  - include: map/land
  - include: map/names
  - include: map/frame
  - {include: map/title, box: "{{ map.places.title }}"}
  - {include: map/key, box: "{{ map.places.key }}", area: key}
