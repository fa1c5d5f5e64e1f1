# The sheets that pupils fill in.
styles:
  turn-sheet: &sheet
    size: 10.5
    line-height: 1.2
    margin: [30, 30, 42]
    landscape: "{{ large_print }}"
    styles: &parts
      h1: {size: 30, before: 0, after: 2}
      h2: {size: 13.5, before: 8, after: 3}
      h3: {size: 12, before: 4, after: 1}
      p: {before: 3, after: 3}
      item: {after: 1.5}
      list: {before: 2, after: 3}
      table: {before: 4, after: 4}
      th: {padding: [3, 3]}
      td: {padding: [2, 4], line-height: 1.1}
      columns: {before: 7, after: 3, gap: 14}
      note: {padding: [4, 8], before: 5, after: 5}
      form: {styles: {table: {grid: muted, stripe: none, row-height: 18, stretch: 54}, th: {fill: parchment}}}
      barony-name: {font: display, size: 19, color: oxblood, align: right, padding: [6, 0, 0]}
      strip: {styles: {table: {grid: muted, stripe: none}, th: {fill: parchment, bold: false, color: ink, rule: muted, padding: [2, 3]}, td: {padding: [2, 3]}}}
  bankers-tally: {<<: *sheet, size: 11, margin: [32, 36, 44]}
  battle-form: {<<: *sheet, margin: [30, 34, 42], landscape: false}
  manor-sheet:
    <<: *sheet
    size: 11
    margin: [32, 36, 44]
    styles:
      <<: *parts
      table: {before: 7, after: 7}
      th: {padding: [3, 4]}
      # Stripes fade when ink is spared, so lines part the rows.
      field-uses: {styles: {table: {stripe: none, rule: line, before: 2}, td: {padding: [3, 4]}}}
