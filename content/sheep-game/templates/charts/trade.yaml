# Half a wall chart: one trade's arms and name, its deals, and a remark.
size: [490, "{{ max((room_height - 136) / 2 * 490 / room, 304) }}"]
let:
  pitch: "{{ (height - 100) / deals | length }}"
layers:
  - {for: "left in [68, 374]", art: "{{ arms }}", box: ["{{ left }}", 0, 48, 50]}
  - {text: "{{ name }}", box: [120, 0, 250, 50], font: title, size: 44, min-size: 30, line-height: 1, color: oxblood, align: center, valign: middle}
  - for: deal in deals
    at: [0, 54]
    step: [0, "{{ pitch }}"]
    layers:
      - {shape: rect, box: [0.5, 2, 489, "{{ pitch - 4 }}"], radius: 7, fill: "{{ 'parchment' if loop.index is odd else 'white' }}", stroke: gold, stroke-width: 1}
      - box: [12, 3, 156, "{{ pitch - 6 }}"]
        valign: middle
        stack:
          - {text: "{{ deal[0] }}", font: display, size: 22, min-size: 18, line-height: 1}
          - {text: "{{ deal[1] }}", size: 18, min-size: 16, line-height: 1}
      - {shape: path, path: M0 -3 H10 V-8 L21 0 L10 8 V3 H0 Z, at: [320, "{{ pitch / 2 }}"], fill: gold, stroke: ink}
      - for: amount in deal[2:]
        at: [164, "{{ pitch / 2 - 20 }}"]
        step: [168, 0]
        layers:
          - {text: "{{ amount[0] }}", box: [0, 0, 54, 40], font: display, size: "{{ 24 if amount[0] is blank else 34 }}", min-size: 16, line-height: 1, color: oxblood, align: right, valign: middle}
          - {art: "icons/{{ amount[1] }}", box: [58, 3, 34, 34]}
          - {text: "{{ amount[2] }}", box: [96, 0, 56, 40], size: 18, min-size: 16, valign: middle}
  - {text: "{{ remark }}", box: [44, "{{ height - 45 }}", 402, 42], size: 19, min-size: 16, line-height: 1.05, align: center, valign: middle, balance: true}
