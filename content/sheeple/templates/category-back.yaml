# The back of a category card: puffs of wool, which line up from one card to the next.
size: poker
background: green
layers:
  - for: n in range(42)
    let: {row: "{{ n // 6 }}", x: "{{ n % 6 * 45 - n // 6 % 2 * 22.5 }}"}
    # In black lines, a half-hidden puff looks like a smudge.
    if: ink != 'bw' or row in [0, 6] or row != 4 and (x - 90) | abs > 60
    shape: path
    path: M-7 7 A5 5 0 0 1 -8.5 -2.8 A5.2 5.2 0 0 1 0.5 -6 A4.6 4.6 0 0 1 8.5 -2.6 A4.9 4.9 0 0 1 7.5 7 A5.5 5.5 0 0 1 0 7.5 A5.5 5.5 0 0 1 -7 7 Z
    at: ["{{ x }}", "{{ row * 42 }}"]
    fill: "{{ 'green-wool' if ink == 'color' else 'white' }}"
    stroke: "{{ 'ink' if ink == 'bw' else 'none' }}"
    stroke-width: 0.5
    keep-ink: true
  - shape: path
    path: M54 0 {% for k in range(1, 15) %} A13.5 13.5 0 0 1 {{ (54 * cos(k * 360 / 14)) | round(2) }} {{ (54 * sin(k * 360 / 14)) | round(2) }} {% endfor %} Z
    at: [90, 94]
    fill: cream
    stroke: ink
    stroke-width: 2
  - {art: heads/thinking, box: [45, 48, 90, 90]}
  # Black lines would run into the title, so it gets a plate.
  - {if: ink == 'bw', shape: rect, box: [12, 162, 156, 36], radius: 8, fill: white, stroke: ink, stroke-width: 1}
  - text: "{{ kit.title }}"
    box: [14, 160, 152, 42]
    font: display
    size: 35
    min-size: 16
    line-height: 1
    color: white
    outline: ink
    outline-width: 2.5
    align: center
    valign: middle
  - {shape: rect, box: [36, 202, 108, 24], radius: 12, fill: yellow, stroke: ink, stroke-width: 1.5}
  - {text: "{{ labels.category.name | upper }}", box: [38, 202, 104, 24], font: display, size: 16, tracking: 0.05, align: center, valign: middle}
