# The sheets to write on. A row to write in is 23 pt, which is 8 mm, or more.
styles:
  sheet: &sheet
    size: 11
    line-height: 1.2
    margin: [26, 36, 38]
    decoration: pages/footer
    styles:
      p: {before: 0, after: 8}
      h2: {font: display, size: 14, color: ink, line-height: 1.1, before: 7, after: 1}
      h3: {size: 11, before: 9, after: 1}
      table: {valign: middle, row-height: 23, stretch: 52, before: 0, after: 0}
      td: {padding: [1.5, 3], line-height: 1.15}
  study-list: {<<: *sheet, decoration: pages/fold}
  halves: {styles: {td: {padding: [1.5, 8]}}}
  word-bank: {stroke: pink, stroke-width: 1.2, dash: [4, 3], radius: 8, padding: [5, 12], after: 4, align: center, line-height: 1.45, balance: true, styles: {p: {after: 0}}}
  clues: &clues
    size: 10.5
    columns: 2
    gap: 16
    before: 8
    styles: {list: {before: 0, after: 0, marker-color: ink}, item: {after: 2.5}, p: {after: 2.5}, h2: {before: 4}}
  short-clues: {<<: *clues, size: 12}
  hidden-words: &words {size: 12, columns: 4, gap: 10, before: 12, after: 8, styles: {p: {after: 6}}}
  few-words: {<<: *words, columns: 2, before: 4}
  long-words: {<<: *words, columns: 3}
  gaps: {size: 11.5, styles: {table: {rule: none}}}
  matching: {size: 11}
  # A short list of short entries has room for larger type.
  roomy: {size: 14}
  choices: {styles: {p: {after: 0}}}
  paired: {columns: 2, gap: 12}
  written: {styles: {table: {row-height: 24, rule: none}}}
