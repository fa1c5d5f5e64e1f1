# The paper on the children's tables: their sheets, the mat, the tally and the forms.
colors:
  # One colour for each step of a turn.
  step-0: "#7a1f1f"
  step-0-tint: "#f9ece8"
  step-1: "#7d5a0c"
  step-1-tint: "#fcf3d6"
  step-2: "#35603a"
  step-2-tint: "#eaf3e3"
  step-3: "#2a5480"
  step-3-tint: "#e7f0f8"
styles:
  family-sheet:
    size: 11
    line-height: 1.17
    margin: [30, 26, 38]
    landscape: &on-its-side "{{ large_print }}"
    decoration: sheets/page
    styles:
      <<: &record
        record-head: {gap: 8, after: 4, styles: {h1: {size: 30, line-height: 1, before: 0, after: 0}, p: {before: 0, after: 0}}}
        record: {styles: {p: {before: 0, after: 0}}}
        wealth: {size: 10.5, styles: {p: {before: 3, after: 0}}}
      how: {size: 11, line-height: 1.05, gap: 6, before: 3, after: 2, styles: {p: {before: 0, after: 0}}}
      reminder: {size: 10.5, line-height: 1.12, fill: parchment, stroke: gold, radius: 4, padding: [4, 8], before: 3, after: 2}
      h1: {size: 40, line-height: 1, before: 0, after: 0}
      h2: {size: 14, before: 8, after: 4}
      p: {before: 3, after: 3}
      table: {before: 1, after: 1, valign: middle, stripe: none, rule: none}
      td: {padding: [2, 3], line-height: 1.12}
      usual: {size: 11.5}
      roomy: {size: 12}
      notes: {before: 8, after: 8, styles: {table: {grid: muted, row-height: 17, stretch: 64}, th: {padding: [3, 4]}}}
      few-words: {size: 14}
      masthead: {gap: 10, after: 2, padding: [0, 48, 0, 0], styles: {p: {balance: true}}}
      motto: {italic: true, color: muted, styles: {p: {size: 13, before: 0, after: 1}}}
      holder:
        before: 4
        styles:
          table: {rule: line, row-height: 23}
          th: {size: 10.5, bold: false, italic: true, color: muted, rule: none, padding: [0, 8, 0, 0]}
          td: {size: 14, padding: [1, 8, 2, 0], line-height: 1.1}
      crowded: {styles: {td: {size: 11}}}
      begin: {fill: parchment, stroke: gold, radius: 4, padding: [5, 9], before: 8}
      neighbours: {size: 10.5, line-height: 1.1, stroke: gold, radius: 4, padding: [3, 8], before: 5, after: 3, icon: icons/land, icon-size: 22, styles: {p: {before: 1, after: 1}}}
      pair: {gap: 16, before: 8}
      pictured: {}
      aside: {italic: true, color: muted, size: 10.5, line-height: 1.05, styles: {p: {before: 2, after: 0}}}
      story: {gap: 12, before: 6}
      lines: {size: 10.5, styles: {table: {rule: line, row-height: 17, stretch: 23, valign: bottom}, td: {padding: [1, 0]}}}
      chronicle: {before: 8, styles: {table: {grid: muted, row-height: 30, stretch: 90}, th: {padding: [5, 4]}}}
  mat:
    size: 11
    line-height: 1.05
    margin: [20, 24, 33]
    landscape: *on-its-side
    styles:
      <<: *record
      p: {before: 2, after: 2}
      h3: {size: 11.5, before: 0, after: 1, align: center}
      list: {before: 1, after: 2}
      item: {after: 2}
      table: {before: 0, after: 3, valign: middle}
      th: {size: 10.5, padding: [1.5, 3], line-height: 0.95, color: ink, rule: muted}
      td: {padding: ["{{ 0.3 if large_print else 0.8 }}", 3], line-height: 1}
      event-band: &band
        gap: 8
        radius: 6
        stroke: step-0
        stroke-width: 1.1
        padding: [5, 7]
        before: "{{ 4 if paper.height < 830 or large_print else 10 }}"
      harvest-band: {<<: *band, stroke: step-1, styles: {h3: {color: step-1}, th: {fill: step-1-tint}, table: {stripe: step-1-tint}}}
      flock-band: {<<: *band, stroke: step-2, styles: {th: {fill: step-2-tint}, table: {stripe: step-2-tint}}}
      market-band: {<<: *band, stroke: step-3, styles: {th: {fill: step-3-tint}, table: {stripe: none}}}
      # Stripes fade on a photocopier, so lines part the rows too.
      look-up: {keep: true, size: 12, styles: {table: {grid: line}}}
      columns: {gap: 8, before: 4, after: 0}
      prices: {styles: {table: {rule: line}}}
      mat-head: {gap: 8, styles: {h1: {size: 22, line-height: 1, before: 0, after: 0}, p: {before: 7, after: 0}}}
      small: {size: 10.5, line-height: 1.02, styles: {p: {before: 0, after: 0}}}
      council: {styles: {p: {before: 4, after: 0, align: center}}}
      aside: {size: 10.5, align: center, padding: [2, 0, 0], styles: {p: {before: 0, after: 0}}}
  tally: &form
    size: 11
    line-height: 1.17
    margin: [30, 30, 42]
    landscape: *on-its-side
    styles: &form-parts
      h1: {size: 30, before: 0, after: 2}
      h2: {size: 13.5, before: 8, after: 3}
      p: {before: 3, after: 3}
      item: {after: 2}
      list: {before: 2, after: 3}
      columns: {before: 5, after: 3, gap: 14}
      table-name: {font: display, size: 22, color: oxblood, align: right, padding: [6, 0, 0]}
  battles:
    <<: *form
    size: 12
    landscape: false
    styles:
      <<: *form-parts
      table: {before: 4, after: 4, valign: middle}
      th: {padding: [3, 4]}
      td: {padding: [2, 4], line-height: 1.1}
      rules-of-war: {styles: {table: {stripe: none, rule: line}, td: {padding: [3, 4]}}}
      battle: {stroke: oxblood, radius: 6, padding: [6, 10, 10], before: 10, styles: {p: {before: 6, after: 6}}}
      sides: {before: 5, after: 3, gap: 14, stack-below: 36em}
      soldiers: {styles: {table: {stripe: none, rule: muted, row-height: "{{ 17 if paper.width < 500 else 21 }}", after: 9}, th: {rule: none, padding: [2, 0, 0]}}}
      form: {styles: {table: {grid: muted, stripe: none, row-height: "{{ 22 if paper.width < 500 else 29 }}"}, th: {fill: parchment}}}
  # The field sheet has this style too.
  manor-sheet:
    <<: *form
    line-height: 1.2
    margin: [32, 36, 44]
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
