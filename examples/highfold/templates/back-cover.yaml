# The booklet's last page.
size: ["{{ room }}", "{{ room_height }}"]
background: night
layers:
  - {if: ink != 'bw', art: panorama, fit: cover, box: [0, 0, "{{ width }}", "{{ height * 0.36 }}"]}
  - {if: ink != 'bw', shape: rect, box: [0, 0, "{{ width }}", "{{ height * 0.36 + 1 }}"], fill: "linear-gradient(to bottom, transparent 55%, night 98%)"}
  - {text: "{{ labels.turn }}", box: [40, "{{ height * 0.36 }}", "{{ width - 80 }}", 36], font: display, size: 26, color: gold, align: center}
  - for: step in labels.steps
    at: [44, "{{ height * 0.36 + 52 }}"]
    step: [0, 58]
    layers:
      - {shape: hex, box: [0, 4, 32, 37], fill: brass}
      - {text: "{{ loop.index }}", box: [0, 4, 32, 37], font: Nunito ExtraBold, size: 18, align: center, valign: middle}
      - {shape: rect, box: [42, 0, "{{ width - 130 }}", 45], radius: 6, fill: cream}
      - {text: "{{ step.text }}", markdown: true, box: [52, 2, "{{ width - 150 }}", 41], size: 12, min-size: 8, valign: middle}
  - {include: facts, box: ["{{ width / 2 - 72 }}", "{{ height - 62 }}", 144, 18]}
