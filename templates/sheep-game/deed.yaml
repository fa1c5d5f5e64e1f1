# The deed to one region of the map.
size: [180, 120]
let:
  b: "{{ card.bounds }}"
  zoom: "{{ min(44 / b[2], 40 / b[3]) }}"
  holder: "{{ card.student.name if card.student else '' }}"
layers:
  - {shape: rect, box: [0, 0, 180, 120], stroke: line, stroke-width: 0.3}
  - {shape: rect, box: [5, 5, 170, 110], stroke: oxblood, stroke-width: 1}
  - {shape: rect, box: [7, 7, 166, 106], stroke: gold, stroke-width: 0.5}
  - {text: Deed to, box: [12, 10.5, 60, 10], size: 8, italic: true, color: muted, fine-print: true}
  - {text: "{{ card.name }}", box: [12, 19, 134, 19], font: display, size: 16, min-size: 12, line-height: 1, color: oxblood, valign: middle}
  - if: card.group
    let:
      group: "{{ card.group }}"
      seat: "{{ group and deal.groups[group - 1].leader.region.name == card.name }}"
    include: map/badge
    box: [145, 11, 24, 24]
  - {if: not card.group, art: icons/deed, box: [146, 12, 23, 23]}
  - shape: path
    path: "{{ card.outline }}"
    scale: "{{ zoom }}"
    at: ["{{ 34 - (b[0] + b[2] / 2) * zoom }}", "{{ 61 - (b[1] + b[3] / 2) * zoom }}"]
    fill: "land-{{ (card.group - 1) % 10 + 1 if card.group else card.tint }}"
    stroke: ink
    stroke-width: "{{ 0.7 / zoom }}"
  - text: "**Next to** {{ card.neighbours | sort | listed }}"
    markdown: true
    box: [61, 39, 108, 44]
    size: 9
    min-size: 7
    line-height: 1.05
    valign: middle
    fine-print: true
  - text: "**Limits** :sheep: {{ economy.shire.most_sheep }} sheep  :seed: {{ economy.shire.most_seed }} seed"
    markdown: true
    box: [12, 83, 156, 13]
    size: 10
  - {text: Held by, box: [12, 97, 36, 13], size: 10, bold: true}
  - {if: not holder, shape: line, box: [48, 108, 120, 0], stroke: muted, stroke-width: 0.5}
  - {text: "{{ holder }}", box: [48, 95, 120, 16], size: 10, min-size: 7, line-height: 1, valign: middle}
