# The head of the rule sheet. "room" is the width that the page offers.
size: ["{{ room }}", 92]
layers:
  - {shape: rect, radius: 12, fill: sand, stroke: ink, stroke-width: 1.5}
  - box: [18, 8, "{{ width * 0.55 }}", 76]
    valign: middle
    stack:
      - {text: "{{ kit.title }}", font: display, size: 44, min-size: 24, line-height: 1, color: accent}
      - {text: "{{ kit.subtitle }}", size: 13, min-size: 9, bold: true, fine-print: true}
  - for: animal in ['octopus', 'crab', 'goby']
    step: ["{{ width * 0.135 }}", 0]
    art: "{{ animal }}"
    box: ["{{ width * 0.58 }}", 10, "{{ width * 0.125 }}", 72]
