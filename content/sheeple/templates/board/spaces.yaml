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
      on_bend: "{{ 25 < cell.angle | abs < 155 }}"
      leftward: "{{ cell.angle | abs > 90 }}"
      head: "heads/{{ heads[drawn.index(space.number) * (heads | length) // (drawn | length)] if space.draw else 'plain' }}"
      # On a straight, what a space holds sits a little low, clear of its number.
      middle: [0, "{{ 0 if on_bend else road / 20 }}"]
      # What a document shows of it.
      crop: "{{ max(min(cell.length, 140), road) + 20 }}"
    layers:
      - {area: "space-{{ space.number }}", box: [0, 0, "{{ crop }}", "{{ crop }}"], center: [0, 0], layers: []}

      # A plain space has its number, and an arrow near its far end.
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
          - let: {ahead: "{{ min(cell.length * 0.36, 38) }}"}
            shape: path
            path: M{{ ahead }} 0 m-3 -7 l6 7 l-6 7
            rotate: "{{ cell.angle }}"
            stroke: tuft
            stroke-width: "{{ 3.5 if ink == 'color' else 2 }}"

      - if: has_face and not has_words
        let: {face: "{{ min(cell.length * 0.84, road * 0.74) }}"}
        art: "{{ space.picture or head }}"
        box: [0, 0, "{{ face }}", "{{ face }}"]
        center: "{{ middle }}"

      - if: has_words
        let:
          wide: "{{ min(cell.box[2], 116) }}"
          under_number: "{{ 0 if on_bend else road / 6.5 }}"
          tall: "{{ cell.box[3] - under_number }}"
          # The type is as large as leaves room for the badge, which is so many ems wide, and for two lines above it.
          badge_ems: "{{ 5.5 if space.move and space.move > 0 else 5 }}"
        box: [0, 0, "{{ wide }}", "{{ tall }}"]
        center: "{{ middle }}"
        gap: 0.12em
        align: center
        valign: middle
        size: "{{ max(6, min(16, wide / badge_ems, tall / 3.6)) }}"
        column:
          - {text: "{{ space.text or '' }}", width: 94%, min-size: 6, bold: true, line-height: 1.05, balance: true, fine-print: "{{ sample | default(false) }}"}
          - {if: space.move, include: move-badge, let: {move: "{{ space.move }}"}, width: 5.7em, height: 1.4em}
          - {if: space.draw, art: "{{ head }}", height: 1.4em}

      # A busy space wears its number on the kerb: above it, or on the outside of a bend.
      # Face along the road, step aside to the kerb, and turn upright again.
      - if: has_words or has_face
        let:
          goes_up: "{{ cell.angle < 0 }}"
          in_right_half: "{{ cell.x > width / 2 }}"
          on_left_kerb: "{{ goes_up != in_right_half if on_bend else not leftward }}"
          kerb: "{{ road / 2 + (6 if on_bend else -3) }}"
        rotate: "{{ cell.angle }}"
        layers:
          - at: [0, "{{ -kerb if on_left_kerb else kerb }}"]
            rotate: "{{ -cell.angle }}"
            # It is drawn for a road 98 wide.
            scale: "{{ road / 98 }}"
            layers:
              - {shape: ellipse, box: &disc [-12.25, -12.25, 24.5, 24.5], fill: white, stroke: ink, stroke-width: 1.5}
              - text: "{{ space.number }}"
                box: *disc
                font: display
                size: "{{ 16 if space.number < 100 else 12 }}"
                min-size: 8
                fine-print: "{{ sample | default(false) }}"
                line-height: 1
                align: center
                valign: middle
