# Columns for `bars`, each with a label and a value from 0 to 1.
size: ["{{ room }}", 130]
let:
  top: "{{ max(((bars | map(attribute='value') | max) * 10) | ceil, 1) / 10 }}"
  wide: "{{ min((width - 36) / bars | length, 40) }}"
  every: "{{ (16 / wide) | ceil }}"
layers:
  - for: share in [0, 0.5, 1]
    at: [0, "{{ 112 - share * 104 }}"]
    layers:
      - {shape: line, box: [34, 0, "{{ width - 34 }}", 0], stroke: line, stroke-width: 0.5}
      - {text: "{{ (share * top * 100) | round(1) }}%", box: [0, -5, 30, 10], size: 8, align: right, fine-print: true}
  - for: bar in bars
    let:
      tall: "{{ bar.value / top * 104 }}"
      draws: "{{ bar.draw | default('') }}"
    step: ["{{ wide }}", 0]
    layers:
      - if: tall > 0
        shape: rect
        box: ["{{ 36 + wide * 0.1 }}", "{{ 112 - tall }}", "{{ wide * 0.8 }}", "{{ tall }}"]
        fill: "{{ 'accent' if bar.move | default(true) else 'white' if draws else 'line' }}"
        stroke: "{{ 'accent' if draws }}"
        stroke-width: 0.5
        hatch: "{{ 'rising' if draws }}"
        hatch-spacing: 3
      - if: loop.index is divisibleby every
        text: "{{ bar.label }}"
        box: ["{{ 24 + wide / 2 }}", 116, 24, 10]
        size: 8
        align: center
        fine-print: true
