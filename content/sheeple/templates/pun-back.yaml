# The back of a pun card: zigzags, which line up from one card to the next.
size: poker
background: purple
layers:
  - for: n in range(9)
    shape: path
    path: M-18 0 {% for k in range(6) %} l18 -13 l18 13 {% endfor %} v13 {% for k in range(6) %} l-18 -13 l-18 13 {% endfor %} Z
    step: [0, 36]
    at: [0, -18]
    fill: "{{ 'purple-wool' if ink == 'color' else 'white' }}"
    stroke: "{{ 'ink' if ink == 'bw' else 'none' }}"
    stroke-width: 0.5
    keep-ink: true
  # A starburst.
  - shape: path
    path: >-
      M0 67 11.6 50.7 29.1 60.4 32.4 40.7 52.4 41.8 46.9 22.6 65.3 14.9 52 0 65.3 -14.9 46.9 -22.6 52.4 -41.8 32.4 -40.7 29.1 -60.4 11.6 -50.7 0 -67
      -11.6 -50.7 -29.1 -60.4 -32.4 -40.7 -52.4 -41.8 -46.9 -22.6 -65.3 -14.9 -52 0 -65.3 14.9 -46.9 22.6 -52.4 41.8 -32.4 40.7 -29.1 60.4 -11.6 50.7
      Z
    at: [90, 92]
    fill: yellow
    stroke: ink
    stroke-width: 2
  - {art: heads/laughing, box: [45, 45, 90, 90]}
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
  - {shape: rect, box: [56, 202, 68, 24], radius: 3, fill: cream, stroke: ink, stroke-width: 1.5}
  - {text: "{{ labels.pun.name | upper }}", box: [58, 202, 64, 24], font: display, size: 16, tracking: 0.05, align: center, valign: middle}
