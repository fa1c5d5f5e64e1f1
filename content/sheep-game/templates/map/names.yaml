# Every name on the map, the baronies' badges, and the medallion of a free city.
size: "{{ map.size }}"
layers:
  - for: note in map.notes
    let: {b: "{{ note.box }}"}
    text: "{{ note.text }}"
    box: ["{{ b[0] - 30 }}", "{{ b[1] - 4 }}", "{{ b[2] + 60 }}", "{{ b[3] + 8 }}"]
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
      b: "{{ region.bounds if region.free else region.label }}"
      x: "{{ b[0] + b[2] / 2 }}"
      y: "{{ b[1] + b[3] / 2 }}"
    layers:
      - if: region.free
        include: map/medallion
        box: ["{{ x - 28 }}", "{{ y - 28 }}", 56, 56]
      - text: "{{ region.caption | default(region.name) }}"
        box: ["{{ x - 90 }}", "{{ y - 30 + (6 if region.free else 0) }}", 180, 60]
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
        box: ["{{ region.badge[0] - 10 }}", "{{ region.badge[1] - 10 }}", 20, 20]
      # After the name, whose halo would bite into it.
      - if: region.group
        let:
          group: "{{ region.group }}"
          seat: "{{ group and deal.groups[group - 1].leader.region.name == region.name }}"
        include: map/badge
        box: ["{{ region.badge[0] - 10 }}", "{{ region.badge[1] - 10 }}", 20, 20]
