# The slides. They are read from the back of a room, so their words are 20 pt or more.
styles:
  slides:
    size: 28
    line-height: 1.18
    margin: [18, 34, 30]
    decoration: slides/frame
    styles:
      h1: {size: 46, line-height: 1.1, before: 0, after: 8, new-page: true}
      h2: {size: 44, before: 12, after: 8, rule: none}
      h6: {font: body, size: 22, color: muted, align: right, before: 0, after: 0, padding: [18, 0, 0]}
      h3: {size: 28, before: 0, after: 4}
      p: {before: 8, after: 8}
      table: {before: 0, after: 12, valign: middle, stripe: none, rule: line}
      th: {padding: [4, 10], fill: parchment}
      td: {padding: [4, 10]}
  slide-cover:
    gap: 24
    padding: [44, 0, 0]
    align: center
    styles:
      h1: {size: 60, new-page: false, after: 0, before: 0}
      p: {before: 8, after: 8, size: 26}
  slide-lesson: {size: 30, align: center, new-page: true, styles: {h1: {new-page: false}}}
  slide-head: {new-page: true, before: 0, after: 8, styles: {h1: {new-page: false, after: 0}}}
  slide-aside: {size: 22, color: muted, align: right, padding: [18, 0, 0]}
  slide-small: {size: 22, color: muted, before: 22, styles: {p: {before: 6, after: 6}}}
  slide-points:
    size: 31
    gap: 30
    padding: [22, 0, 0]
    styles:
      list: {before: 0}
      item: {after: 15}
  slide-defence: {size: 27, gap: 16, styles: {list: {before: 0}, item: {after: 8}}}
  slide-strength: {size: 26, before: 18, styles: {table: {grid: line, after: 0, stretch: 54}, td: {padding: [5, 6]}, th: {padding: [5, 6]}}}
  slide-map: {gap: 20, styles: {p: {before: 0, after: 16}}}
  slide-worked:
    size: "{{ 23 if large_print else 26 }}"
    gap: 26
    before: 14
    styles:
      h3: {size: 24}
      th: {size: 20, padding: [4, 4]}
      td: {size: 30}
  slide-tables:
    size: "{{ 28 if large_print else 32 }}"
    gap: 36
    before: 14
    styles: {th: {size: 26}, table: {row-height: 66}}
  slide-wealth: {padding: [10, 70, 0], styles: {th: {size: 32}, table: {row-height: 56}}}
  slide-trades:
    size: 24
    align: center
    gap: 16
    balance: true
    styles: {h3: {size: 32, after: 0}, p: {before: 3, after: 3}}
  slide-pause: {size: 42, align: center, balance: true, padding: [40, 50, 20], styles: {p: {before: 22, after: 22}}}
  slide-questions: {size: 34, before: 22, after: 30, styles: {item: {after: 24}}}
  slide-exit:
    size: 30
    fill: parchment
    stroke: gold
    stroke-width: 2
    radius: 8
    padding: [12, 18]
    before: 14
    icon: icons/quill
    icon-size: 64
  slide-index: {gap: 24, before: 20, styles: {h3: {size: 34, rule: gold}, p: {before: 16, after: 16}}}
