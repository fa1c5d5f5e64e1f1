# A `move`: an arrow for forward, a rounded tag with a U-turn for back. Each turns round on a road that runs `leftward`.
size: ["{{ 114 if move > 0 else 98 }}", 28]
layers:
  - if: move > 0
    layers:
      - shape: path
        path: M0 2.8 H98.7 V-2.8 L114 14 L98.7 30.8 V25.2 H0 Z
        box: [0, 0, 114, 28]
        mirror: "{{ leftward }}"
        fill: green
        stroke: ink
        stroke-width: "{{ 2.1 if ink == 'bw' else 1.3 }}"
      - &words
        text: "{{ labels.forward }} {{ move }}"
        box: ["{{ 8 if leftward else 1 }}", 0, 105, 28]
        font: display
        size: 20
        min-size: 9
        fine-print: "{{ sample | default(false) }}"
        line-height: 1
        color: white
        align: center
        valign: middle
  - if: move < 0
    layers:
      - {shape: rect, box: [0, 1.4, 98, 25.2], radius: 12.6, fill: white, stroke: red, stroke-width: 2.5}
      - shape: path
        path: M-1 4.5 H1 A3.4 3.4 0 0 0 1 -2.3 H-4 M-1.6 -5 L-4.4 -2.3 L-1.6 0.4
        box: [10, 8, 12, 11.6]
        fit: contain
        mirror: "{{ leftward }}"
        stroke: red
        stroke-width: 2.5
      - {<<: *words, text: "{{ labels.back }} {{ move | abs }}", box: [22.5, 0, 70, 28], color: ink}
