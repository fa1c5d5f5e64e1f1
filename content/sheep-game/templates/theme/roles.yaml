# Role sheets, and the teacher's list of who is who.
styles:
  role-sheet:
    size: 11
    line-height: 1.2
    margin: [36, "{{ 42 if paper.width > 600 else 36 }}", 44]
    decoration: role-page
    styles:
      h1: {size: 42, line-height: 1, before: 0, after: 1}
      h2: {size: 14, before: 9, after: 4}
      p: {before: 4, after: 4}
      list: {before: 2, after: 2}
      item: {after: 2}
      table: {before: 2, after: 2, valign: middle}
      td: {padding: [2, 3], line-height: 1.13}
      masthead: {gap: 12, after: 4, styles: {p: {size: 11.5, balance: true}}}
      motto: {italic: true, color: muted, styles: {p: {size: 14, before: 0}}}
      holder:
        before: 7
        styles:
          table: {stripe: none, rule: line, row-height: 24, valign: middle}
          th: {size: 10.5, bold: false, italic: true, color: muted, rule: none, padding: [0, 8, 0, 0]}
          td: {size: 12.5, padding: [1, 8, 2, 0], line-height: 1.1}
      crowded: {styles: {td: {size: 11}}}
      needs: {gap: 8, before: 4, after: 4}
      need: {size: 11, fill: parchment, stroke: gold, stroke-width: 0.6, radius: 5, padding: [2, 4], styles: {table: {stripe: none, row-height: 42}}}
      pair:
        gap: 14
        before: "{{ 15 if paper.height > 800 else 9 }}"
        styles:
          # Stripes fade in the other inks, so a dotted line leads the eye to the amount.
          table:
            stripe: "{{ 'parchment' if ink == 'color' else 'none' }}"
            rule: "{{ 'none' if ink == 'color' else 'line' }}"
            dash: [0.6, 2]
      accounts: {}
      moves: {styles: {table: {stripe: none, rule: none, stretch: 46}, td: {padding: ["{{ 5 if large_print else 2 }}", 3]}}}
      pictured: {before: 2}
      aside: {italic: true, color: muted, size: 10.5, styles: {p: {before: 2, after: 0}}}
      # Set heights, not stretch, keep the two sides of the accounts in line.
      usual: {styles: {accounts: {styles: {table: {row-height: "{{ 24 if paper.height > 800 else 19 }}"}}}}}
      tight: {styles: {accounts: {styles: {table: {row-height: "{{ 25 if paper.height > 800 else 21 }}"}}}}}
      roomy: {size: 12, styles: {accounts: {styles: {table: {row-height: "{{ 28 if paper.height > 800 else 23 }}"}}}, item: {after: 3}}}
      history: {balance: true, icon: icons/quill, icon-size: 26, size: 11, stroke: line, stroke-width: 0.6, radius: 5, padding: [5, 9], before: 10}
      ladder: {before: 8, styles: {p: {before: 0, after: 0}}}
      plain-words:
        size: 13
        styles:
          masthead: {styles: {p: {size: 14, balance: true}}}
          need: {size: 13}
          pictured: {styles: {table: {row-height: "{{ 42 if paper.height > 800 else 34 }}"}}}
          accounts: {styles: {table: {row-height: "{{ 33 if paper.height > 800 else 28 }}"}}}
      back-title: {font: title, size: 30, color: oxblood, line-height: 1.1}
      beside-corner: {balance: true, padding: [0, 28, 0, 0], before: 3}
      ledger:
        before: 8
        styles:
          table: {row-height: 26, stretch: 46}
          th: {size: 11, padding: [5, 4]}
          td: {size: 13, padding: [2, 5]}
      chronicle: {styles: {table: {stretch: 90}}}
      # A grid brings its own top line.
      over-grid: {styles: {h2: {rule: none, padding: 0, before: 11, after: 3}}}
      notes: {styles: {table: {row-height: 22, stretch: 25}, th: {padding: [3, 6]}}}
      families: {styles: {table: {row-height: 19, stretch: 23}, th: {padding: [2, 6]}, td: {padding: [2, 6]}}}
      figures: {styles: {table: {grid: line, stripe: none}, th: {fill: parchment, padding: [3, 5]}, td: {padding: [3, 5]}}}
      family: {gap: 14, before: 14}
      lines: {styles: {table: {stripe: none, rule: line, row-height: 26, valign: bottom}, td: {padding: [2, 0]}}}
  class-list:
    size: 10.5
    styles:
      h1: {before: 0}
      register:
        styles:
          table: {stripe: none, rule: line, valign: middle, row-height: 17, stretch: 21}
          th: {padding: [2, 4]}
          td: {padding: [1.5, 4]}
      seating: {gap: 14, before: 8, after: 8}
      barony-table:
        stroke: gold
        radius: 5
        padding: [8, 10]
        styles:
          h3: {before: 0}
          table: {before: 3, after: 4, stripe: none, rule: line, row-height: 17, valign: middle}
          td: {padding: [1.5, 4]}
