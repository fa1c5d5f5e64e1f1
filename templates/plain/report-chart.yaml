# Columns for `bars`, each with a label and a value from 0 to 1.
size: ["{{ room }}", 130]
let:
  # The scale ends at a whole tenth.
  top: "{{ max(((bars | map(attribute='value') | max) * 10) | ceil, 1) / 10 }}"
  wide: "{{ min((width - 36) / bars | length, 40) }}"
  # Narrow bars have room for only some labels.
  every: "{{ (16 / wide) | ceil }}"
layers:
  - padding: [3, 0, 13]
    valign: justify
    column:
      - for: share in [1, 0.5, 0]
        height: 10
        gap: 4
        valign: middle
        row:
          - {text: "{{ (share * top * 100) | round(1) }}%", width: 30, size: 8, align: right, fine-print: true}
          - {shape: line, height: 0, stroke: line, stroke-width: 0.5}
  - for: bar in bars
    at: [36, 8]
    step: ["{{ wide }}", 0]
    let: {draws: "{{ bar.draw | default('') }}"}
    layers:
      - if: bar.value > 0
        box: [0, 0, "{{ wide }}", 104]
        align: center
        valign: bottom
        column:
          - shape: rect
            width: 80%
            height: "{{ 104 * bar.value / top }}"
            fill: "{{ 'accent' if bar.move | default(true) else 'white' if draws else 'line' }}"
            stroke: "{{ 'accent' if draws }}"
            stroke-width: 0.5
            hatch: "{{ 'rising' if draws }}"
            hatch-spacing: 3
      - if: loop.index is divisibleby every
        text: "{{ bar.label }}"
        at: ["{{ wide / 2 }}", 108]
        box: [-12, 0, 24, 10]
        size: 8
        align: center
        fine-print: true
