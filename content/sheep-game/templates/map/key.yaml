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
  shown: "{{ count if count <= 2 * most_rows else 2 * (most_rows - 1) }}"
layers:
  - column:
      - layers:
          - include: map/panel
          - padding: [13, 20, 14]
            size: "{{ pitch * 0.6 }}"
            line-height: 1
            valign: middle
            column:
              - {text: "{{ map.key.baronies if dealt else 'Key' }}", height: 29, font: display, size: 19, color: oxblood, align: center}
              - columns: "{{ 1 if count <= 4 else 2 }}"
                rows: ["{{ pitch }}"]
                grid:
                  - for: barony in deal.groups[:shown]
                    let: {group: "{{ barony.number }}", outline: M0 0H24V18H0Z, swatch: true}
                    gap: 6
                    row:
                      - {include: map/barony, width: 24, height: 18}
                      - text: "**{{ table_letters[(group - 1) % 26] }}** ({{ barony.leader.region.name }})"
                        markdown: true
                        font: Alegreya
                        min-size: 9
                        fine-print: "{{ pitch == 22 and count > 4 }}"
              - {if: shown < count, text: "+ {{ count - shown }} {{ map.key.more }}", height: "{{ pitch }}", size: 12.5, italic: true}
              - {if: count, height: 10, row: [{shape: line, height: 0, stroke: gold, stroke-width: 0.7}]}
              - for: sign in signs
                height: "{{ pitch }}"
                gap: 6
                row:
                  - {include: map/sign, width: 24, height: 22}
                  - {text: "{{ map.key[sign] }}", min-size: 12}
