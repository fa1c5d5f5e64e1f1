# The manor sheet and the field sheet.
styles:
  manor-sheet:
    size: 11
    line-height: 1.2
    margin: [32, 36, 44]
    landscape: "{{ large_print }}"
    styles:
      h1: {size: 30, before: 0, after: 2}
      h2: {size: 13.5, before: 8, after: 3}
      h3: {size: 12, before: 4, after: 1}
      p: {before: 3, after: 3}
      item: {after: 1.5}
      list: {before: 2, after: 3}
      table: {before: 7, after: 7}
      th: {padding: [3, 4]}
      td: {padding: [2, 4], line-height: 1.1}
      columns: {before: 7, after: 3, gap: 14}
      note: {padding: [4, 8], before: 5, after: 5}
      form: {styles: {table: {grid: muted, stripe: none, row-height: 18, stretch: 54}, th: {fill: parchment}}}
      # Stripes fade when ink is spared, so lines part the rows.
      field-uses: {styles: {table: {stripe: none, rule: line, before: 2}, td: {padding: [3, 4]}}}
