# The head of the rule sheet. "room" is the width that the page offers.
size: ["{{ room }}", 92]
layers:
  - {shape: rect, radius: 12, fill: sand, stroke: ink, stroke-width: 1.5}
  - padding: [8, 14, 8, 18]
    gap: 5
    valign: middle
    row:
      - width: 1fr
        stack:
          - {text: "{{ kit.title }}", font: display, size: 44, min-size: 24, line-height: 1, color: accent}
          - {text: "{{ kit.subtitle }}", size: 13, min-size: 9, bold: true, fine-print: true}
      - {for: "animal in ['octopus', 'crab', 'goby']", art: "{{ animal }}", width: 14%}
