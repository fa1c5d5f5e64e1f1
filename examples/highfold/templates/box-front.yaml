# The front of the box, and the picture on the rulebook's cover.
size: ["{{ room }}", "{{ room_height }}"]
background: sky
layers:
  - {art: cover, fit: cover}
  - {if: ink == 'bw', shape: rect, box: [-12, -12, "{{ width + 24 }}", "{{ height * 0.3 + 12 }}"], fill: white}
  - {if: ink != 'bw', shape: rect, fill: "linear-gradient(to bottom, #1d2b3a99, transparent 38%)"}
  - box: ["{{ width * 0.06 }}", "{{ height * 0.075 }}", "{{ width * 0.88 }}", "{{ height * 0.18 }}"]
    shadow: [0, 1, 2]
    valign: middle
    stack:
      - {text: "{{ kit.title | upper }}", font: display, size: "{{ width * 0.145 }}", min-size: 12, color: cream, tracking: 0.06, line-height: 1.05, align: center}
      - {text: "{{ kit.subtitle }}", font: flavor, italic: true, bold: true, color: cream, size: "{{ width * 0.058 }}", min-size: 6, align: center, fine-print: true}
