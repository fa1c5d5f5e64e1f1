# A move: an arrow for forward, a rounded tag with a U-turn for back. Reads move, type (a size) and leftward.
size: ["{{ room }}", "{{ room_height }}"]
let:
  tip: "{{ height * 0.42 }}"
  lip: "{{ height * 0.1 }}"
layers:
  - if: move > 0
    layers:
      - shape: path
        box: [0, 0, "{{ width }}", "{{ height }}"]
        mirror: "{{ leftward }}"
        path: >-
          M0 {{ lip }} H{{ width - tip * 1.3 }} V{{ -lip }} L{{ width }} {{ height / 2 }}
          L{{ width - tip * 1.3 }} {{ height + lip }} V{{ height - lip }} H0 Z
        fill: green
        stroke: ink
        stroke-width: "{{ height / (13 if ink == 'bw' else 22) }}"
      - text: "{{ labels.forward }} {{ move | abs }}"
        box: ["{{ tip * 0.7 if leftward else 1 }}", 0, "{{ width - tip * 0.7 - 1 }}", "{{ height }}"]
        font: display
        size: "{{ type }}"
        min-size: 6
        fine-print: "{{ sample | default(false) }}"
        line-height: 1
        color: white
        align: center
        valign: middle
  - if: move < 0
    layers:
      - shape: rect
        box: [0, "{{ lip / 2 }}", "{{ width }}", "{{ height - lip }}"]
        radius: "{{ (height - lip) / 2 }}"
        fill: white
        stroke: red
        stroke-width: "{{ height / 11 }}"
      - shape: path
        path: M-1 4.5 H1 A3.4 3.4 0 0 0 1 -2.3 H-4 M-1.6 -5 L-4.4 -2.3 L-1.6 0.4
        box: [-5, -5, 10, 10]
        mirror: "{{ leftward }}"
        at: ["{{ height * 0.58 }}", "{{ height / 2 }}"]
        scale: "{{ height / 23 }}"
        stroke: red
        stroke-width: 2.1
      - text: "{{ labels.back }} {{ move | abs }}"
        box: ["{{ height * 0.8 }}", 0, "{{ width - height }}", "{{ height }}"]
        font: display
        size: "{{ type }}"
        min-size: 6
        fine-print: "{{ sample | default(false) }}"
        line-height: 1
        align: center
        valign: middle
