# The moderator's guide, the lesson plans, the class's lists and the posters.
styles:
  poster: {landscape: true, margin: [26, 30, 40], styles: {p: {before: 0, after: 14}}}

  guide:
    size: "{{ 10.5 if booklet else 11.5 if paper.height > 830 else 11 }}"
    margin: ["{{ 44 if paper.height > 830 else 38 }}", "{{ 33 if booklet and large_print and paper.height < 830 else 46 }}", "{{ 60 if booklet and not large_print else 50 }}"]
    styles:
      h1: {size: 28, before: 18, after: 6, room-below: 150}
      h2: {before: 12, after: 6, room-below: 100}
      # Stripes fade away in light and bw, so lines take their place.
      table: &rows {stripe: "{{ 'parchment' if ink == 'color' else 'none' }}", rule: "{{ 'none' if ink == 'color' else 'line' }}", stroke-width: 0.3}
      contents1: {size: 13.5, bold: false, before: 0, after: "{{ 4 if booklet else 9 if paper.height > 830 else 5 }}"}
  guide-title: {font: title, size: 36, color: oxblood, line-height: 1.1}
  guide-credit: {size: 10.5, color: muted, before: 6}
  guide-secret: {stroke: oxblood, radius: 4, padding: [5, 10], before: 7, after: 7, icon: icons/secret, icon-size: 28}
  guide-arms: {gap: 8, before: 10, after: 10}
  guide-lessons: {gap: 8, before: 16, after: 10, align: center, size: 11, keep: true}
  guide-table:
    size: "{{ 11 if paper.height > 830 else 10.5 }}"
    styles:
      table: {stretch: 36}
      td: {padding: "{{ [3, 6] if paper.height > 830 else [2.5, 6] }}"}
  # A heading that must stay with the long table below it.
  guide-over-table: {room-below: 240, before: 12, after: 6}
  guide-care: {styles: {item: {after: "{{ 2 if booklet else 5 }}"}}}
  guide-draws: {size: 10.5, line-height: 1.15, gap: 14, stack-below: 36em, styles: {h3: {before: 9, room-below: 60}, p: {before: 2, after: 2}}}
  guide-reference:
    size: 10.5
    styles:
      th: &cell {padding: "{{ [2, 3] if booklet else [2.5, 5] if paper.height > 830 else [2, 5] }}", line-height: 1.14}
      td: *cell
  guide-added: {size: 10.5, line-height: 1.16, styles: {p: {before: 3, after: 3}}}
  guide-blanks: {styles: {table: {grid: line, stripe: none, row-height: 21}}}
  guide-rulings: {styles: {table: {grid: line, stripe: none, row-height: 38}}}

  lesson-plans:
    size: 11.5
    line-height: 1.16
    margin: [32, 40, 44]
    styles:
      h1: {size: 28, before: 6, after: 2}
      h2: {before: 10, after: 4}
      h3: {before: 6, after: 0}
      list: {before: 2, after: 4}
      item: {after: 1.5}
      table: *rows
  lesson-head: {gap: 10, italic: true, styles: {h1: {italic: false}}}
  lesson-times: {size: 10.5, line-height: 1.1, styles: {table: {valign: middle, before: 3, after: 4}, td: {padding: [2.5, 4]}, th: {padding: [1.5, 4]}}}
  lesson-turn:
    size: 11
    line-height: 1.12
    styles:
      h2: {before: 8, after: 2, room-below: 260}
      p: {before: 3, after: 3}
      list: {before: 2, after: 2}
      item: {after: 1}
  lesson-motion: {stroke: gold, radius: 4, padding: [3, 8], before: 4, after: 4, styles: {p: {before: 1, after: 1}}}
  lesson-questions: {size: 11, styles: {td: {padding: [2, 5]}, th: {padding: [2, 5]}}}
  lesson-script: {stroke: gold, fill: parchment, radius: 4, padding: [6, 10], before: 6, after: 6}
  lesson-dispute: {stroke: oxblood, radius: 4, padding: [5, 10], before: 8, after: 6, icon: icons/council, icon-size: 28}

  who-is-who: &list-page
    size: 11
    line-height: 1.2
    margin: [38, 42, 46]
    styles:
      h1: {size: 28, before: 0, after: 4}
      p: {before: 4, after: 6}
  who-table:
    size: 10.5
    before: 9
    keep: true
    styles:
      h2: {size: 13.5, before: 8, after: 0, rule: none}
      table: {before: 0, after: 4, stripe: none, rule: line, stroke-width: 0.4, valign: middle, row-height: 16, stretch: 22}
      th: {padding: [1.5, 4], fill: parchment}
      td: {padding: [1.5, 4]}

  record: *list-page
  record-grid:
    size: 11
    styles:
      table: {grid: line, stripe: none, valign: middle, row-height: 38, stretch: 60}
      th: {fill: parchment, padding: [2, 3]}
      td: {padding: [3, 5], line-height: 1.15}
  record-notes: {size: 12, before: 12, styles: {h2: {room-below: 220}, table: *rows}}
  record-wealth: {padding: [0, "{{ 0 if paper.width < 500 else 200 }}", 0, 0], after: 8}
  record-rubric: {size: 11.5, styles: {table: {grid: line, stripe: none}, th: {fill: parchment}, td: {padding: [6, 6]}}}
