# The report looks alike for every kit, whatever its theme does to the usual styles.
styles:
  designer-report:
    font: Nunito
    size: 10.5
    line-height: 1.3
    margin: [46, 50, 54]
    decoration: page-number
    columns: 1
    # The kit's own theme may set these for its rulebook.
    hyphenate: false
    numbered: false
    styles:
      h1: {numbered: false, font: Nunito ExtraBold, size: 22, new-page: false, room-below: 240, before: 26, after: 4}
      h2: {numbered: false, font: Nunito ExtraBold, size: 13, before: 14, after: 3}
      table: {stripe: none, rule: line}
      td: {padding: [2, 5]}
      bars: {styles: {table: {rule: none, keep: true}, td: {padding: [1, 5]}}}
