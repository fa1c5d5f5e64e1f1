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
    stroke: "{{ 'muted' if sparing else 'ink' }}"
    stroke-width: "{{ hairline }}"
  - for: barony in deal.groups
    let:
      group: "{{ barony.number }}"
      outline: "{{ barony.regions | map(attribute='outline') | join }}"
    include: map/barony
  # Black hatching would hide the borders inside a barony, so they get a white verge.
  - if: ink == 'bw' and dealt
    shape: path
    path: "{{ map.borders | map(attribute='path') | join }}"
    stroke: white
    stroke-width: 7
  # With no tints, only a firm coast tells the land in play from the sea.
  - {if: ink == 'bw', shape: path, path: "{{ map.regions | map(attribute='outline') | join }}", stroke: ink, stroke-width: 1.6}
  - for: border in map.borders
    if: border.between[0].group != border.between[1].group
    shape: path
    path: "{{ border.path }}"
    stroke: oxblood
    stroke-width: "{{ {'light': 1.8, 'bw': 4.2}.get(ink, 3.4) }}"
