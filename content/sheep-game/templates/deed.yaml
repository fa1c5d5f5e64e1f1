# The deed to one region of the map. Large print gives the outline's room to the words.
size: [180, 120]
let:
  b: "{{ card.bounds }}"
  zoom: "{{ min(42 / b[2], 42 / b[3]) }}"
  group: "{{ card.group }}"
  seat: "{{ group and deal.groups[group - 1].leader.region.name == card.name }}"
  holder: "{{ card.student.name if card.student else '' }}"
  left: "{{ 12 if large_print else 59 }}"
layers:
  - {shape: rect, box: [0, 0, 180, 120], stroke: line, stroke-width: 0.3}
  - {shape: rect, box: [8, 8, 164, 26], fill: parchment}
  - {shape: rect, box: [5.5, 5.5, 169, 109], stroke: oxblood, stroke-width: 1}
  - {shape: path, path: M7.5 7.5H172.5V112.5H7.5ZM7.5 34H172.5, stroke: gold, stroke-width: 0.5}
  - {text: Deed to, box: [12, 9, 60, 9], size: 7.5, line-height: 1, italic: true, color: muted, fine-print: true}
  - text: "{{ card.name }}"
    box: [12, 16, 132, 17]
    font: display
    size: 15
    min-size: 11
    line-height: 1
    color: oxblood
    valign: middle
  - {if: group, include: map/badge, box: [148, 10, 21, 21]}
  - {if: not group, art: icons/deed, box: [147, 10, 22, 22]}
  - if: not large_print
    shape: path
    path: "{{ card.outline }}"
    scale: "{{ zoom }}"
    at: ["{{ 33 - (b[0] + b[2] / 2) * zoom }}", "{{ 59 - (b[1] + b[3] / 2) * zoom }}"]
    fill: "{{ 'land-' ~ ((group - 1) % 10 + 1) if group else 'empty-land' if students else 'land-' ~ card.tint }}"
    stroke: ink
    stroke-width: "{{ 0.7 / zoom }}"
    keep-ink: true
  # A name of two words stays on one line.
  - text: "**Next to** {{ card.neighbours | sort | join(',') | replace(' ', '\u00a0') | replace(',', ', ') }}"
    markdown: true
    box: ["{{ left }}", 36, "{{ 169 - left }}", 45]
    size: 9
    min-size: "{{ 8 if large_print else 7 }}"
    line-height: 1.05
    valign: middle
  - text: "**Room for** {{ economy.shire.most_sheep }} sheep and {{ economy.shire.most_seed }} seed"
    markdown: true
    box: [12, 83, 156, 13]
    size: 10
    min-size: 8
  - text: "{{ 'Dealt to' if holder else 'Held by' }}"
    box: [12, 96, 42, 14]
    size: 10
    min-size: 8
    bold: true
    line-height: 1
    valign: middle
  - {if: not holder, shape: line, box: [50, 107, 118, 0], stroke: muted, stroke-width: 0.5}
  - text: "{{ holder }}"
    box: ["{{ 54 if large_print else 50 }}", 94, 116, 18]
    size: 10
    min-size: 6
    line-height: 1
    valign: middle
    # A name too long for large type must not enlarge every deed.
    fine-print: "{{ holder is not shorter(36) }}"
