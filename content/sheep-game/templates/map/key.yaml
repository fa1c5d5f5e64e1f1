# The key: the baronies that fit, then the signs that this map uses.
size: ["{{ room }}", "{{ room_height }}"]
let:
  signs: >-
    {{ ([dealt and 'seat', dealt and 'held', not dealt and 'shire',
    dealt and map.regions | rejectattr('free') | rejectattr('group') | list and 'empty',
    'free', map.links and 'link']) | select | list }}
  count: "{{ deal.groups | length }}"
  pitch: "{{ 22 if width < 300 else 28 }}"
  most_rows: "{{ ((height - 66) / pitch) | floor - signs | length }}"
  across: "{{ 1 if count <= 4 else 2 }}"
  shown: "{{ count if count <= 2 * most_rows else 2 * (most_rows - 1) }}"
  rows: "{{ (shown / across) | ceil + (1 if shown < count else 0) }}"
  column: "{{ (width - 40) / across }}"
  signs_top: "{{ 44 + rows * pitch + (10 if count else 0) }}"
  bottom: "{{ signs_top + signs | length * pitch }}"
layers:
  - {include: map/panel, box: [0, 0, "{{ width }}", "{{ bottom + 12 }}"]}
  - text: "{{ map.key.baronies if dealt else 'Key' }}"
    box: [20, 13, "{{ width - 40 }}", 26]
    font: display
    size: 19
    color: oxblood
    align: center
    valign: middle
  - for: barony in deal.groups[:shown]
    let: {group: "{{ barony.number }}", outline: M0 0H24V18H0Z, swatch: true}
    at: [20, 44]
    step: ["{{ column }}", "{{ pitch }}"]
    columns: "{{ across }}"
    layers:
      - {include: map/barony, box: [0, 0, 24, 18]}
      - text: "**{{ 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'[(group - 1) % 26] }}** ({{ barony.leader.region.name }})"
        box: [30, "{{ 9 - pitch / 2 }}", "{{ column - 32 }}", "{{ pitch }}"]
        markdown: true
        font: Alegreya
        size: "{{ pitch * 0.6 }}"
        min-size: 9
        fine-print: "{{ width < 300 and across > 1 }}"
        same-size: baronies
        line-height: 1
        valign: middle
  - if: shown < count
    text: "+ {{ count - shown }} {{ map.key.more }}"
    box: [20, "{{ 44 + (rows - 1) * pitch }}", "{{ width - 44 }}", 20]
    size: 12.5
    italic: true
    valign: middle
  - if: count
    shape: line
    box: [20, "{{ signs_top - 7 }}", "{{ width - 40 }}", 0]
    stroke: gold
    stroke-width: 0.7
  - for: sign in signs
    let: {group: 1, seat: "{{ sign == 'seat' }}"}
    at: [20, "{{ signs_top }}"]
    step: [0, "{{ pitch }}"]
    layers:
      - {if: "sign in ['seat', 'held']", include: map/badge, box: [2, -1, 20, 20]}
      - if: sign == 'free'
        layers:
          - {shape: ellipse, box: [1.5, -1.5, 21, 21], fill: light-gold, stroke: ink, stroke-width: 0.7}
          - {art: icons/castle, box: [4.5, 0.5, 15, 15]}
      - {if: sign == 'link', shape: line, box: [1, 9, 22, 0], stroke: oxblood, stroke-width: 2, dash: [4, 4]}
      - if: sign in ['empty', 'shire']
        shape: rect
        box: [0, 0, 24, 18]
        fill: "{{ 'empty-land' if sign == 'empty' else 'land-2' }}"
        stroke: ink
        stroke-width: 0.9
      - {if: "sign == 'empty' and ink == 'bw'", include: map/vacant, box: [4, 1, 16, 16]}
      - text: "{{ map.key[sign] }}"
        box: [30, -1, "{{ width - 66 }}", 20]
        size: "{{ pitch * 0.6 }}"
        min-size: 12
        line-height: 1
        valign: middle
