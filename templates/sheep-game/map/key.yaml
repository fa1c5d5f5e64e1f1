# The key: the baronies that fit, then the signs on this map, then the caption.
size: ["{{ room }}", "{{ room_height }}"]
let:
  signs: >-
    {{ ([dealt and 'seat', dealt and 'held', not dealt and 'shire',
    dealt and map.regions | rejectattr('free') | rejectattr('group') | list and 'empty',
    'free', map.links and 'link', map.backdrop and 'beyond']) | select | list }}
  count: "{{ deal.groups | length }}"
  pitch: 25
  foot: "{{ 30 + 12 * (map.caption | length * 4.3 / (width - 44)) | ceil }}"
  most_rows: "{{ ((height - 60 - foot) / pitch) | floor - signs | length }}"
  across: "{{ 1 if count <= most_rows else 2 }}"
  shown: "{{ count if count <= 2 * most_rows else 2 * (most_rows - 1) }}"
  rows: "{{ (shown / across) | ceil + (1 if shown < count else 0) }}"
  column: "{{ (width - 40) / across }}"
  signs_top: "{{ 48 + rows * pitch + (12 if count else 0) }}"
  bottom: "{{ signs_top + signs | length * pitch }}"
layers:
  - {include: map/panel, box: [0, 0, "{{ width }}", "{{ bottom + foot }}"]}
  - text: "{{ map.key.baronies if dealt else 'Key' }}"
    box: [20, 15, "{{ width - 40 }}", 26]
    font: display
    size: 19
    color: oxblood
    align: center
    valign: middle
  - for: barony in deal.groups[:shown]
    let: {group: "{{ barony.number }}", outline: M0 0H32V20H0Z}
    at: [22, 48]
    step: ["{{ column }}", "{{ pitch }}"]
    columns: "{{ across }}"
    layers:
      - {include: map/barony, box: [0, 0, 32, 20]}
      - text: "**{{ 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'[(group - 1) % 26] }}** ({{ barony.leader.region.name }})"
        box: [39, -2, "{{ column - 41 }}", 24]
        markdown: true
        font: Alegreya
        size: 14
        min-size: 10.67
        same-size: baronies
        line-height: 1
        valign: middle
  - if: shown < count
    text: "+ {{ count - shown }} {{ map.key.more }}"
    box: [22, "{{ 48 + (rows - 1) * pitch }}", "{{ width - 44 }}", 20]
    size: 12
    italic: true
    valign: middle
  - for: y in ([signs_top - 8] if count else []) + [bottom + 3]
    shape: line
    box: [22, "{{ y }}", "{{ width - 44 }}", 0]
    stroke: gold
    stroke-width: 0.7
  - for: sign in signs
    let: {group: 1, seat: "{{ sign == 'seat' }}"}
    at: [22, "{{ signs_top }}"]
    step: [0, "{{ pitch }}"]
    layers:
      - {if: "sign in ['seat', 'held']", include: map/badge, box: [6, 0, 20, 20]}
      - {if: sign == 'free', include: map/medallion, box: [4, -2, 24, 24]}
      - {if: sign == 'link', shape: line, box: [2, 10, 28, 0], stroke: oxblood, stroke-width: 2, dash: [4, 4]}
      - if: sign in ['empty', 'shire', 'beyond']
        shape: rect
        box: [0, 0, 32, 20]
        fill: "{{ {'empty': 'empty-land', 'shire': 'land-2', 'beyond': 'far-land'}[sign] }}"
        stroke: "{{ 'muted' if sign == 'beyond' else 'ink' }}"
        stroke-width: 0.9
      - {text: "{{ map.key[sign] }}", box: [39, 0, "{{ width - 80 }}", 20], size: 13, min-size: 10.67, valign: middle}
  - text: "{{ map.caption }}"
    box: [22, "{{ bottom + 8 }}", "{{ width - 44 }}", "{{ foot - 20 }}"]
    font: Alegreya
    size: 10
    min-size: 8
    italic: true
    color: muted
    align: center
    valign: middle
    balance: true
    fine-print: true
