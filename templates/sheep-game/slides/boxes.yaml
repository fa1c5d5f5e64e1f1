# The nine boxes of a turn, filled in as far as step number `now`.
# Each of the `steps` has a name, an icon, a share of the width, and boxes: pairs of a name and a value.
size: ["{{ room }}", 196]
let:
  unit: "{{ (width - 4 - 8 * (steps | length - 1)) / steps | sum(attribute='share') }}"
layers:
  - for: step in steps
    let:
      current: "{{ loop.index == now }}"
      done: "{{ loop.index <= now }}"
      wide: "{{ step.share * unit }}"
      # A box that holds words comes first, and is twice as wide.
      wordy: "{{ 1 if step.boxes[0][0] == 'Deals' else 0 }}"
      pitch: "{{ (wide - 8) / (step.boxes | length + wordy) }}"
    at: ["{{ 2 + steps[:loop.index0] | sum(attribute='share') * unit + 8 * loop.index0 }}", 2]
    layers:
      - shape: rect
        box: [0, 0, "{{ wide }}", 192]
        fill: "{{ 'light-gold' if current else 'parchment' }}"
        stroke: "{{ 'oxblood' if current else 'line' }}"
        stroke-width: "{{ 3 if current else 1 }}"
        radius: 8
      - {art: "icons/{{ step.icon }}", box: [0, 6, "{{ wide }}", 46]}
      - {text: "{{ step.name }}", box: [0, 51, "{{ wide }}", 28], font: display, size: 25, min-size: 18, line-height: 1, color: oxblood, align: center, valign: middle}
      - for: label, value in step.boxes
        let: {inner: "{{ pitch * (2 if wordy and loop.first else 1) - 6 }}"}
        at: ["{{ 7 + pitch * (0 if loop.first else loop.index0 + wordy) }}", 80]
        layers:
          - {text: "{{ label }}", box: [0, 0, "{{ inner }}", 42], size: 20, min-size: 16, line-height: 1, align: center, valign: bottom}
          - {shape: rect, box: [0, 45, "{{ inner }}", 60], fill: white, stroke: ink, stroke-width: 1.2, radius: 4}
          - if: done
            text: "{{ value }}"
            box: [3, 46, "{{ inner - 6 }}", 58]
            font: Nunito ExtraBold
            size: "{{ 21 if wordy and loop.first else 40 }}"
            min-size: 12
            line-height: 1.05
            color: "{{ 'azure' if current else 'muted' }}"
            align: center
            valign: middle
            fine-print: true
