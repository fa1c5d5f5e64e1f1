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
  - for: space, cell in zip(spaces, cells)
    let:
      busy: "{{ space.move or space.draw or space.text or space.picture }}"
      bend: "{{ sin(cell.angle) | abs > 0.42 }}"
      wide: "{{ min(cell.box[2] - (0 if large_print else 5), 116) }}"
      tall: "{{ cell.box[3] - (0 if bend else road / 6.5) }}"
      left: "{{ cell.x - wide / 2 }}"
      top: "{{ cell.y - tall / 2 + (0 if bend else road / 25) }}"
      head: "heads/{{ heads[drawn.index(space.number) * (heads | length) // (drawn | length)] if space.draw else 'plain' }}"
      crop: "{{ max(min(cell.length, 140), road) + 20 }}"
    area: "space-{{ space.number }}"
    box: ["{{ cell.x - crop / 2 }}", "{{ cell.y - crop / 2 }}", "{{ crop }}", "{{ crop }}"]
    layers:
      - if: not busy
        layers:
          - text: "{{ space.number }}"
            box: ["{{ cell.x - 30 }}", "{{ cell.y - 20 }}", 60, 40]
            font: "{{ 'Nunito Bold' if ink == 'light' else 'display' }}"
            size: "{{ min(32, cell.length * (0.3 if space.number < 100 else 0.25)) }}"
            line-height: 1
            color: muted
            align: center
            valign: middle
          - let: {ahead: "{{ min(cell.length * 0.36, 38) }}"}
            shape: path
            path: M{{ ahead - 3 }} -7 l6 7 l-6 7
            rotate: "{{ cell.angle }}"
            at: ["{{ cell.x }}", "{{ cell.y }}"]
            stroke: tuft
            stroke-width: "{{ 3.5 if ink == 'color' else 2 }}"
      - if: (space.draw or space.picture) and not (space.text or space.move)
        let: {face: "{{ min(cell.length * 0.84, road * 0.74) }}"}
        art: "{{ space.picture or head }}"
        box: ["{{ cell.x - face / 2 }}", "{{ cell.y - face / 2 + (0 if bend else road / 22) }}", "{{ face }}", "{{ face }}"]
      - if: space.text or space.move
        let:
          type: "{{ min(16, wide / (5.5 if space.move and space.move > 0 else 5), max(tall / 3.6, 6)) }}"
          badge: "{{ type * 1.4 if space.move or space.draw else 0 }}"
          words: "{{ min(tall - badge - 1, type * (4.3 if large_print else 3.4)) if space.text else 0 }}"
          y: "{{ top + (tall - words - badge - 1) / 2 }}"
          long: "{{ min(wide, type * (5.7 if space.move and space.move > 0 else 4.9)) }}"
        layers:
          - if: space.text
            text: "{{ space.text }}"
            box: ["{{ left }}", "{{ y }}", "{{ wide }}", "{{ words }}"]
            size: "{{ max(type, 6) }}"
            min-size: 6
            bold: true
            line-height: 1.05
            align: center
            valign: middle
            balance: true
            fine-print: "{{ sample | default(false) }}"
          - if: space.move
            include: move-badge
            let: {move: "{{ space.move }}", leftward: "{{ cos(cell.angle) < 0 }}"}
            box: ["{{ cell.x - long / 2 }}", "{{ y + words + 1 }}", "{{ long }}", "{{ badge }}"]
          - {if: space.draw, art: "{{ head }}", box: ["{{ left }}", "{{ y + words + 1 }}", "{{ wide }}", "{{ badge }}"]}
      # A busy space wears its number on the kerb: above it, or on the outside of a bend.
      - if: busy
        let:
          out: "{{ (road / 2 + (6 if bend else -2)) * (1 if (sin(cell.angle) * (cell.x - width / 2) if bend else cos(cell.angle)) > 0 else -1) }}"
          r: "{{ road / (8 if large_print else 9) }}"
        at: ["{{ cell.x + out * sin(cell.angle) }}", "{{ cell.y - out * cos(cell.angle) }}"]
        layers:
          - {shape: ellipse, box: ["{{ -r }}", "{{ -r }}", "{{ 2 * r }}", "{{ 2 * r }}"], fill: white, stroke: ink, stroke-width: 1.5}
          - text: "{{ space.number }}"
            box: ["{{ 1 - r }}", "{{ -r }}", "{{ 2 * r - 2 }}", "{{ 2 * r }}"]
            font: display
            size: "{{ r * 1.3 }}"
            min-size: 6
            fine-print: "{{ sample | default(false) }}"
            line-height: 1
            align: center
            valign: middle
