# A table of figures in named groups of columns. A group is [name, heads], and has a share of the width.
size: ["{{ 720 if large_print else 535 }}", "{{ pitch * (rows | length + 2.2) }}"]
let:
  type: "{{ 16 if large_print else 11 }}"
  top: "{{ pitch * 2.2 }}"
  unit: "{{ width / shares | sum }}"
layers:
  - {for: row in rows, if: loop.index is even, shape: rect, box: [0, "{{ top + pitch * loop.index0 }}", "{{ width }}", "{{ pitch }}"], fill: parchment}
  - {for: row in rows, shape: line, box: [0, "{{ top + pitch * loop.index0 }}", "{{ width }}", 0], stroke: "{{ 'oxblood' if loop.first else 'line' }}", stroke-width: 0.5}
  - for: name, heads in groups
    let:
      group: "{{ loop.index0 }}"
      wide: "{{ unit * shares[loop.index0] }}"
      cell: "{{ wide / heads | length }}"
    at: ["{{ unit * shares[:loop.index0] | sum }}", 0]
    layers:
      - {shape: rect, box: [0, 0, "{{ wide }}", "{{ pitch * 1.1 }}"], fill: light-gold}
      - {text: "{{ name }}", box: [0, 0, "{{ wide }}", "{{ pitch * 1.1 }}"], size: "{{ type }}", bold: true, align: center, valign: middle}
      - {for: head in heads, text: "{{ head }}", box: ["{{ cell * loop.index0 }}", "{{ pitch * 1.1 }}", "{{ cell }}", "{{ pitch * 1.1 }}"], size: "{{ max(type - 0.5, 16 if large_print else 0) }}", bold: true, color: oxblood, align: center, valign: middle}
      - for: row in rows
        step: [0, "{{ pitch }}"]
        layers:
          - {for: "figure in row[group]", text: "{{ figure }}", box: ["{{ cell * loop.index0 }}", "{{ top }}", "{{ cell }}", "{{ pitch }}"], size: "{{ type }}", bold: "{{ heads[loop.index0] in strong }}", align: center, valign: middle}
      - {shape: rect, box: [0, 0, "{{ wide }}", "{{ height }}"], stroke: oxblood, stroke-width: 1}
