# The back of a category card: puffs of wool, which line up from one card to the next.
size: poker
background: green
let:
  # How far down each row is, and how far across its puffs are.
  rows: {0: &five [0, 45, 90, 135, 180], 42: &four [22.5, 67.5, 112.5, 157.5], 84: *five, 126: *four, 168: *five, 210: *four, 252: *five}
  # In black lines, a half-hidden puff looks like a smudge.
  clear_rows: {0: *five, 42: &two [22.5, 157.5], 84: [0, 180], 126: *two, 210: *two, 252: *five}
layers:
  - for: y, row in (clear_rows if ink == 'bw' else rows).items()
    layers:
      - for: x in row
        shape: path
        path: M-7 7 A5 5 0 0 1 -8.5 -2.8 A5.2 5.2 0 0 1 0.5 -6 A4.6 4.6 0 0 1 8.5 -2.6 A4.9 4.9 0 0 1 7.5 7 A5.5 5.5 0 0 1 0 7.5 A5.5 5.5 0 0 1 -7 7 Z
        at: ["{{ x }}", "{{ y }}"]
        fill: "{{ 'green-wool' if ink == 'color' else 'white' }}"
        stroke: "{{ 'ink' if ink == 'bw' else 'none' }}"
        stroke-width: 0.5
        keep-ink: true
  # A round cloud.
  - shape: path
    path: >-
      M54 0 A13.5 13.5 0 0 1 48.7 23.4 A13.5 13.5 0 0 1 33.7 42.2 A13.5 13.5 0 0 1 12 52.6 A13.5 13.5 0 0 1 -12 52.6 A13.5 13.5 0 0 1 -33.7 42.2 A13.5
      13.5 0 0 1 -48.7 23.4 A13.5 13.5 0 0 1 -54 0 A13.5 13.5 0 0 1 -48.7 -23.4 A13.5 13.5 0 0 1 -33.7 -42.2 A13.5 13.5 0 0 1 -12 -52.6 A13.5 13.5 0 0
      1 12 -52.6 A13.5 13.5 0 0 1 33.7 -42.2 A13.5 13.5 0 0 1 48.7 -23.4 A13.5 13.5 0 0 1 54 0 Z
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
