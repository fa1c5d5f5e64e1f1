# Columns for `bars`, each with a label and a value from 0 to 1.
size: ["{{ room }}", 130]
let:
  highest: "{{ bars | map(attribute='value') | max }}"
  # The scale ends at a whole tenth.
  top: "{{ max((highest * 10) | ceil, 1) / 10 }}"
  # The bars share what the scale's figures leave, up to 40 each.
  pitch: "{{ min((width - 36) / bars | length, 40) }}"
  # Narrow bars have room for only some labels.
  every: "{{ (16 / pitch) | ceil }}"
layers:
  - padding: [3, 0, 13]
    valign: justify
    column:
      - for: level in [top, top / 2, 0]
        height: 10
        gap: 4
        valign: middle
        row:
          - {text: "{{ level | percent }}", width: 30, size: 8, align: right, fine-print: true}
          - {shape: line, height: 0, stroke: line, stroke-width: 0.5}
  - padding: [8, 0, 18, 36]
    row:
      - for: bar in bars
        let: {draws: "{{ bar.draw | default('') }}"}
        width: "{{ pitch }}"
        align: center
        valign: bottom
        column:
          - if: bar.value > 0
            shape: rect
            width: 80%
            height: "{{ (bar.value / top) | percent(2) }}"
            fill: "{{ 'accent' if bar.move | default(true) else 'white' if draws else 'line' }}"
            stroke: "{{ 'accent' if draws }}"
            stroke-width: 0.5
            hatch: "{{ 'rising' if draws }}"
            hatch-spacing: 3
          # The label hangs below the foot of its bar.
          - width: 0
            height: 0
            layers:
              - {text: "{{ bar.label if loop.index is divisibleby every }}", box: [-12, 4, 24, 10], size: 8, align: center, valign: top, fine-print: true}
