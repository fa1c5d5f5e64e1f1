# The game’s name on a cloud of wool.
size: [520, 190]
layers:
  - shape: path
    path: >-
      M495 60.9 A39 39 0 0 1 495 129.1 A39 39 0 0 1 446.6 152.7 A39 39 0 0 1 391.5 163.4 A39 39 0 0 1 336.1 172.3 A39 39 0 0 1 284.6 177.3 A39 39 0 0
      1 235.4 177.3 A39 39 0 0 1 183.9 172.3 A39 39 0 0 1 128.5 163.4 A39 39 0 0 1 73.4 152.7 A39 39 0 0 1 25 129.1 A39 39 0 0 1 25 60.9 A39 39 0 0 1
      73.4 37.3 A39 39 0 0 1 128.5 26.6 A39 39 0 0 1 183.9 17.7 A39 39 0 0 1 235.4 12.7 A39 39 0 0 1 284.6 12.7 A39 39 0 0 1 336.1 17.7 A39 39 0 0 1
      391.5 26.6 A39 39 0 0 1 446.6 37.3 A39 39 0 0 1 495 60.9 Z
    fill: white
    stroke: ink
    stroke-width: 3
  - text: "{{ kit.title }}"
    box: [30, 28, 460, 136]
    font: display
    size: 106
    min-size: 30
    line-height: 1
    color: "{{ 'white' if ink == 'bw' else 'green' }}"
    keep-ink: true
    outline: ink
    outline-width: "{{ 3 if ink == 'bw' else 0 }}"
    align: center
    valign: middle
