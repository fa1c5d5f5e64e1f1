# The head of the rulebook's first page.
size: ["{{ room }}", "{{ room * 0.3125 }}"]
radius: 10
layers:
  - {if: ink != 'bw', art: panorama, fit: cover}
  - {if: ink == 'bw', art: "symbols#mountain", box: ["{{ width - 130 }}", 12, 100, "{{ height - 50 }}"]}
  - {if: ink != 'bw', shape: rect, fill: "linear-gradient(to bottom, transparent 42%, night 96%)"}
  - box: [18, "{{ height - 76 }}", "{{ width - 200 }}", 66]
    valign: bottom
    shadow: [0, 1, 2]
    stack:
      - {text: "{{ kit.title | upper }}", font: display, size: 42, min-size: 20, tracking: 0.07, line-height: 1, color: cream}
      - {text: "{{ kit.subtitle }}", font: flavor, italic: true, size: 15, min-size: 9, color: gold, fine-print: true}
  - {include: facts, box: ["{{ width - 144 }}", "{{ height - 29 }}", 128, 16]}
