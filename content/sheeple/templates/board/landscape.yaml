# Paints a landscape, from the back to the front.
#   skyline    pictures behind the hills
#   ground     [kind, outline] for each hill, field and water
#   lanes      [kind, path] for each footpath and railway
#   ripples    [x, y] on the water
#   landmarks  [picture, x, y of its foot, height], and "turned" if it faces the other way
#   extras     the same, but left out in light ink
size: ["{{ room }}", "{{ room_height }}"]
let:
  coloured: "{{ ink == 'color' }}"
  kinds:
    wheat: {edge: straw, hatch: rising}
    soil: {edge: furrow, hatch: falling}
    pasture: {edge: none}
    grass: {edge: none}
    meadow: {edge: none}
    far-hill: {edge: none}
    far-town: {edge: none}
    wood: {edge: none}
    paving: {edge: none}
    water: {edge: shore}
layers:
  - for: name, x, foot, tall in skyline
    art: "scenery/{{ name }}"
    # Each picture stands on its point, in a box that is wide enough for any.
    box: &standing [-200, "{{ -tall }}", 400, "{{ tall }}"]
    at: ["{{ x }}", "{{ foot }}"]
  - for: kind, outline in ground
    let: {look: "{{ kinds[kind] }}"}
    # Without colour, only the horizon and what has an edge are drawn.
    if: coloured or look.edge != 'none' or kind == 'far-hill'
    layers:
      - {if: coloured and kind == 'water', shape: path, path: "{{ outline }}", stroke: sand, stroke-width: 9}
      - shape: path
        path: "{{ outline }}"
        fill: "{{ kind if coloured or (ink == 'light' and kind != 'far-hill') else 'white' }}"
        stroke: "{{ 'ink' if ink == 'bw' else 'tuft' if ink == 'light' and kind == 'far-hill' else look.edge }}"
        stroke-width: "{{ 1.5 if coloured else 0.9 }}"
        hatch: "{{ look.get('hatch', 'none') if ink != 'light' else 'none' }}"
        hatch-color: "{{ look.edge if look.get('hatch') else 'ink' }}"
        hatch-spacing: "{{ 7 if coloured else 13 }}"
  - for: kind, path in lanes
    layers:
      - {if: kind == 'footpath' and coloured, shape: path, path: "{{ path }}", stroke: sand, stroke-width: 9}
      - if: kind == 'railway'
        layers:
          - {if: coloured, shape: path, path: "{{ path }}", stroke: paving, stroke-width: 11}
          - {if: ink != 'light', shape: path, path: "{{ path }}", at: [0, 2], stroke: furrow, stroke-width: 4, dash: [3, 8]}
          - {shape: path, path: "{{ path }}", at: [0, -1], stroke: ink, stroke-width: 1.8}
  - for: x, y in ripples
    shape: path
    path: M-12 0 q3 3 6 0 q3 3 6 0 q3 3 6 0 q3 3 6 0
    at: ["{{ x }}", "{{ y }}"]
    stroke: "{{ 'white' if coloured else 'shore' }}"
    stroke-width: "{{ 1.6 if coloured else 0.9 }}"
  - for: thing in (landmarks + (extras if ink != 'light' else [])) | sort(attribute=2)
    let: {name: "{{ thing[0] }}", x: "{{ thing[1] }}", foot: "{{ thing[2] }}", tall: "{{ thing[3] }}"}
    art: "scenery/{{ name }}"
    box: *standing
    at: ["{{ x }}", "{{ foot }}"]
    mirror: "{{ 'turned' in thing }}"
