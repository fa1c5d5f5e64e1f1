# The key: the baronies that fit, then the signs that this map uses.
size: ["{{ room }}", "{{ room_height }}"]
let:
  is_used:
    seat: "{{ dealt }}"
    held: "{{ dealt }}"
    shire: "{{ not dealt }}"
    empty: "{{ dealt and map.regions | rejectattr('free') | rejectattr('group') | list }}"
    free: true
    link: "{{ map.links }}"
  signs: "{{ is_used | items | selectattr(1) | map('first') | list }}"
  count: "{{ deal.groups | length }}"
  is_narrow: "{{ width < 300 }}"
  line: "{{ 22 if is_narrow else 28 }}"
  # The heading, the rule and the padding take 66, and each sign takes a line.
  spare_lines: "{{ ((height - 66) / line) | floor - signs | length }}"
  # A line holds two baronies. If some are left out, the last line says so.
  shown: "{{ count if count <= 2 * spare_lines else 2 * (spare_lines - 1) }}"
layers:
  - column:
      - layers:
          - include: map/panel
          - padding: [13, 20, 14]
            size: "{{ 13.2 if is_narrow else 16.8 }}"
            line-height: 1
            valign: middle
            column:
              - {text: "{{ map.key.baronies if dealt else 'Key' }}", height: 29, font: display, size: 19, color: oxblood, align: center}
              - columns: "{{ 1 if count <= 4 else 2 }}"
                rows: ["{{ line }}"]
                grid:
                  - for: barony in deal.groups[:shown]
                    let: {group: "{{ barony.number }}", outline: M0 0H24V18H0Z, swatch: true}
                    gap: 6
                    row:
                      - {include: map/barony, width: 24, height: 18}
                      - text: "**{{ table_letter[group] }}** ({{ barony.leader.region.name }})"
                        markdown: true
                        font: Alegreya
                        min-size: 9
                        fine-print: "{{ is_narrow and count > 4 }}"
              - {if: shown < count, text: "+ {{ count - shown }} {{ map.key.more }}", height: "{{ line }}", size: 12.5, italic: true}
              - {if: count, height: 10, row: [{shape: line, height: 0, stroke: gold, stroke-width: 0.7}]}
              - for: sign in signs
                height: "{{ line }}"
                gap: 6
                row:
                  - {include: map/sign, width: 24, height: 22}
                  - {text: "{{ map.key[sign] }}", min-size: 12}
