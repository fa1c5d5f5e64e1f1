# The one-page print plan.
styles:
  start-here:
    size: 10.5
    line-height: 1.2
    margin: [36, 44, 46]
    styles:
      h2: {size: 13, before: 11, after: 4}
      p: {before: 4, after: 4}
      list: {before: 2, after: 2}
      item: {after: 1}
  start-words: {size: 11.5, before: 11, after: 4, styles: {item: {after: 3}}}
  start-note: {fill: parchment, stroke: gold, radius: 4, padding: [6, 10], before: 8, after: 6, icon: icons/quill, icon-size: 24}
  start-jobs:
    styles:
      table:
        before: 2
        after: 7
        stretch: 22
        stripe: "{{ 'parchment' if ink == 'color' else 'none' }}"
        rule: "{{ 'none' if ink == 'color' else 'line' }}"
        stroke-width: 0.3
      th: {padding: [1.5, 4]}
      td: {padding: [1.2, 4]}
