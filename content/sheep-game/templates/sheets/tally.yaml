# The banker's grid: a row for each of "families", and two boxes for each of "turns".
# Reads labels and the table's leader too. The last grid of a side ends with the total.
size:
  - "{{ max(room, 520) }}"
  - "{{ 52 + 45 * (families | length + 1) if large_print else min(room_height - 265, 46 + 46 * (families | length + 1)) }}"
let:
  type: "{{ 16 if large_print else 11 }}"
  head: "{{ 52 if large_print else 46 }}"
  pitch: "{{ (height - head - 1) / (families | length + 1) }}"
  pair: "{{ 124 if large_print else 97 }}"
  side: "{{ width - pair * turns | length - 1 }}"
  foot: "{{ head + pitch * families | length }}"
layers:
  - {text: "{{ labels.family }}", box: [4, "{{ head - 22 }}", 100, 20], size: "{{ type }}", bold: true, color: oxblood, valign: middle}
  - for: family in families
    at: [0, "{{ head + pitch * loop.index0 }}"]
    layers:
      - {shape: rect, box: [0.5, 0, "{{ side - 4 }}", "{{ pitch }}"], stroke: muted, stroke-width: 0.6}
      - if: family
        box: [4, 1, "{{ side - 10 }}", "{{ pitch - 2 }}"]
        # With no name, there is room to write one.
        valign: "{{ 'middle' if family.name else 'bottom' }}"
        stack:
          - {text: "{{ family.name }}", size: "{{ type }}", min-size: 6, bold: true, line-height: 1.2}
          - {text: "{{ family.region.name }}", size: "{{ max(type - 0.5, 16 if large_print else 0) }}", min-size: 6, line-height: 1, color: muted}
  - {if: last, text: "{{ labels.total }}", box: [4, "{{ foot }}", "{{ side - 10 }}", "{{ pitch }}"], size: "{{ type }}", bold: true, color: oxblood, line-height: 1, valign: middle}
  - for: event in turns
    at: ["{{ side + pair * loop.index0 }}", 0]
    let:
      half: "{{ (pair - 4) / 2 }}"
    layers:
      - {text: "{{ labels.turn }} {{ event.turn }} · {{ event.year }}", box: [0, 0, "{{ half * 2 }}", 22], font: display, size: "{{ max(type, 13) }}", line-height: 1, color: oxblood, align: center, valign: middle}
      - for: label, icon, step in [[labels.tax, 'grain', 1], [labels.gold, 'gold', 3]]
        step: ["{{ half }}", 0]
        let:
          is_tax: "{{ loop.first }}"
        layers:
          - {shape: rect, box: [0, 23, "{{ half }}", "{{ head - 23 }}"], fill: "step-{{ step }}-tint", stroke: ink, stroke-width: 0.6}
          - {text: ":{{ icon }}:{{ '' if large_print else ' ' }}{{ label }}", markdown: true, box: [0, 23, "{{ half }}", "{{ head - 23 }}"], size: "{{ type }}", bold: true, line-height: 1, align: center, valign: middle}
          - for: family in families
            step: [0, "{{ pitch }}"]
            shape: rect
            box: [0, "{{ head }}", "{{ half }}", "{{ pitch }}"]
            stroke: ink
            stroke-width: 0.6
            # The baron pays no crop tax.
            hatch: "{{ 'rising' if is_tax and family and family.number == leader.number else 'none' }}"
            hatch-color: line
          - {if: last and is_tax, shape: rect, box: [0, "{{ foot }}", "{{ half }}", "{{ pitch }}"], stroke: ink, stroke-width: 1.6}
