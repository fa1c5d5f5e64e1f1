# Draws `spaces` in `cells`, on a road as wide as `road`: plain, event or face.
# A `sample` is a picture in the rulebook, whose words large print need not enlarge.
size: ["{{ room }}", "{{ room_height }}"]
let:
  # The faces grow up along the way.
  heads: [lamb, plain, thinking, ram, laughing, shepherd, cool, top-hat, graduate]
  drawn: "{{ track.draws | map(attribute='number') | list }}"
layers:
  - for: space, cell in zip(spaces, cells)
    shape: path
    path: "{{ cell.outline }}"
    let:
      kind: "{{ 'face' if space.draw else ('forward' if space.move > 0 else 'back') if space.move else 'odd' if space.number is odd else 'even' }}"
    fill: "{{ kind }}-space"
    stroke: ink
    stroke-width: "{{ {'color': 2, 'light': 1, 'bw': 1.4}[ink] }}"
  # From here on, 0, 0 is the middle of a space.
  - for: space, cell in zip(spaces, cells)
    at: ["{{ cell.x }}", "{{ cell.y }}"]
    let:
      has_words: "{{ space.text or space.move }}"
      has_face: "{{ space.draw or space.picture }}"
      bend: "{{ sin(cell.angle) | abs > 0.42 }}"
      head: "heads/{{ heads[drawn.index(space.number) * (heads | length) // (drawn | length)] if space.draw else 'plain' }}"
      # What a document shows of it.
      crop: "{{ max(min(cell.length, 140), road) + 20 }}"
    layers:
      - {area: "space-{{ space.number }}", box: ["{{ -crop / 2 }}", "{{ -crop / 2 }}", "{{ crop }}", "{{ crop }}"], layers: []}
      - if: not (has_words or has_face)
        layers:
          - text: "{{ space.number }}"
            box: [-30, -20, 60, 40]
            font: "{{ 'Nunito Bold' if ink == 'light' else 'display' }}"
            size: "{{ min(32, cell.length * (0.3 if space.number < 100 else 0.25)) }}"
            line-height: 1
            color: muted
            align: center
            valign: middle
          - shape: path
            path: M{{ min(cell.length * 0.36, 38) }} 0 m-3 -7 l6 7 l-6 7
            rotate: "{{ cell.angle }}"
            stroke: tuft
            stroke-width: "{{ 3.5 if ink == 'color' else 2 }}"
      # On a straight, what a space holds sits a little low, clear of its number.
      - if: has_face and not has_words
        let: {face: "{{ min(cell.length * 0.84, road * 0.74) }}"}
        art: "{{ space.picture or head }}"
        box: ["{{ -face / 2 }}", "{{ -face / 2 }}", "{{ face }}", "{{ face }}"]
        at: [0, "{{ 0 if bend else road / 22 }}"]
      - if: has_words
        let:
          wide: "{{ min(cell.box[2], 116) }}"
          tall: "{{ cell.box[3] - (0 if bend else road / 6.5) }}"
          forward: "{{ space.move and space.move > 0 }}"
          type: "{{ min(16, wide / (5.5 if forward else 5), max(tall / 3.6, 6)) }}"
        box: ["{{ -wide / 2 }}", "{{ -tall / 2 }}", "{{ wide }}", "{{ tall }}"]
        at: [0, "{{ 0 if bend else road / 20 }}"]
        gap: 1
        align: center
        valign: middle
        size: "{{ max(type, 6) }}"
        column:
          - {text: "{{ space.text or '' }}", width: 94%, min-size: 6, bold: true, line-height: 1.05, balance: true, fine-print: "{{ sample | default(false) }}"}
          - if: space.move
            include: move-badge
            let: {move: "{{ space.move }}", leftward: "{{ cos(cell.angle) < 0 }}"}
            width: "{{ type * (5.7 if forward else 4.9) }}"
            height: "{{ type * 1.4 }}"
          - {if: space.draw, art: "{{ head }}", height: "{{ type * 1.4 }}"}
      # A busy space wears its number on the kerb: above it, or on the outside of a bend.
      - if: has_words or has_face
        let:
          out: "{{ (road / 2 + (6 if bend else -3)) * (1 if (sin(cell.angle) * (cell.x - width / 2) if bend else cos(cell.angle)) > 0 else -1) }}"
          r: "{{ road / 8 }}"
        at: ["{{ out * sin(cell.angle) }}", "{{ -out * cos(cell.angle) }}"]
        layers:
          - {shape: ellipse, box: &disc ["{{ -r }}", "{{ -r }}", "{{ 2 * r }}", "{{ 2 * r }}"], fill: white, stroke: ink, stroke-width: 1.5}
          - text: "{{ space.number }}"
            box: *disc
            font: display
            size: "{{ r * (1.3 if space.number < 100 else 1) }}"
            min-size: 6
            fine-print: "{{ sample | default(false) }}"
            line-height: 1
            align: center
            valign: middle
