# The regions, the borders of the baronies, and the ways across the water.
size: "{{ map.size }}"
layers:
  - for: link in map.links
    shape: path
    path: "{{ link.path }}"
    stroke: oxblood
    stroke-width: 2
    dash: [4, 4]
  - for: region in map.regions
    if: not region.group
    shape: path
    path: "{{ region.outline }}"
    fill: "{{ 'empty-land' if dealt or region.free else 'land-' ~ region.tint | default(1) }}"
    stroke: ink
    stroke-width: 0.9
  - for: region in map.regions
    if: region.group
    let: {group: "{{ region.group }}", outline: "{{ region.outline }}"}
    include: map/barony
  - for: border in map.borders
    if: border.between[0].group != border.between[1].group
    shape: path
    path: "{{ border.path }}"
    stroke: oxblood
    stroke-width: 3.4
