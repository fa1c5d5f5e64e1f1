# Every name on the map, the baronies' badges, and the medallion of a free city.
size: "{{ map.size }}"
layers:
  - for: note in map.notes
    let:
      place: "{{ note.box }}"
      middle: &middle "{{ [place[0] + place[2] / 2, place[1] + place[3] / 2] }}"
    text: "{{ note.text }}"
    box: [0, 0, 300, 60]
    center: "{{ middle }}"
    font: Alegreya
    italic: true
    size: "{{ note.size }}"
    line-height: 1.1
    tracking: "{{ 0.08 if note.size > 12 else 0 }}"
    color: "{{ 'azure' if note.kind == 'sea' else 'muted' }}"
    outline: "{{ 'none' if note.size >= 12 and ink == 'color' else 'white' }}"
    outline-width: 1.8
    align: center
    valign: middle
    fine-print: true
  - for: region in map.regions
    let:
      place: "{{ region.bounds if region.free else region.label }}"
      middle: *middle
    layers:
      - {if: region.free, include: map/medallion, box: [0, 0, 56, 56], center: "{{ middle }}"}
      - text: "{{ region.caption | default(region.name) }}"
        box: [0, 0, 180, 60]
        center: "{{ middle }}"
        # A free city's name stands below its castle.
        at: [0, "{{ 6 if region.free else 0 }}"]
        font: Alegreya Bold
        color: "{{ 'muted' if sparing else 'ink' }}"
        size: "{{ region.size }}"
        line-height: 1.05
        align: center
        valign: middle
        outline: "{{ 'none' if region.free else 'white' }}"
        outline-width: "{{ 2.8 if ink == 'bw' else 2 }}"
      - if: ink == 'bw' and deal.groups and not (region.group or region.free)
        include: map/vacant
        box: [0, 0, 20, 20]
        center: "{{ region.badge }}"
      # After the name, whose halo would bite into it.
      - if: region.group
        let:
          group: "{{ region.group }}"
          seat: "{{ group and deal.groups[group - 1].leader.region.name == region.name }}"
        include: map/badge
        box: [0, 0, 20, 20]
        center: "{{ region.badge }}"
