# Each game has a colour, a tint and an emblem, so that stray cards find their way home.
colors:
  ink: "#23263a"
  accent: "#2b59c3"
  muted: "#595d72"
  line: "#b9bdcc"
  tint: "#f1f3f9"
  amber: "#c96f00"
  amber-tint: "#ffedbd"
  red: "#cc3326"
  red-tint: "#ffe2db"
  purple: "#6d45b0"
  purple-tint: "#ece3fa"
  teal: "#067a80"
  teal-tint: "#d3f2ef"
  blue: "#2b59c3"
  blue-tint: "#dce9ff"
  green: "#2b7a3b"
  green-tint: "#e0f3d3"
  pink: "#bd2a70"
  pink-tint: "#fde0ed"
  yellow: "#ffc93c"
fonts:
  body: Nunito
  heavy: Nunito ExtraBold
  display: Baloo 2 ExtraBold
styles:
  start-here: &sheet
    size: 10.5
    line-height: 1.25
    margin: [26, 36, 40]
    decoration: pages/footer
    styles:
      h2: {size: 16, color: ink, before: 8, after: 1, room-below: 70}
      h3: {font: display, bold: false, size: 14, before: 0, after: 1}
      p: {before: 3, after: 3}
      list: {before: 1, after: 0}
      item: {after: 1}
      table: {valign: middle, before: 4, after: 5}
      th: {fill: tint, padding: [3, 5]}
      td: {padding: [1.5, 5]}
  call-sheet: *sheet
  answer-key: {<<: *sheet, line-height: 1.18}

  cutting: {icon: icons/scissors, icon-size: 26, before: 6, after: 4}
  game-amber: &game {stroke-width: 1.4, radius: 10, padding: [5, 12], before: 6, after: 6, gap: 10, stroke: amber, styles: {list: {marker-color: amber}}}
  game-red: {<<: *game, stroke: red, styles: {list: {marker-color: red}}}
  game-purple: {<<: *game, stroke: purple, styles: {list: {marker-color: purple}}}
  game-teal: {<<: *game, stroke: teal, styles: {list: {marker-color: teal}}}
  game-blue: {<<: *game, stroke: blue, styles: {list: {marker-color: blue}}}
  game-green: {<<: *game, stroke: green, styles: {list: {marker-color: green}}}
  game-pink: {<<: *game, stroke: pink, styles: {list: {marker-color: pink}}}
  winner: {fill: red-tint, stroke: red, radius: 10, padding: [6, 12], before: 8, after: 6, icon: icons/star, icon-size: 28}
  calls: {styles: {table: {row-height: 17.5, stretch: 26}, td: {padding: [0.6, 4]}, th: {padding: [3, 4]}}}
  quiz-key: {styles: {td: {padding: [1.5, 3]}}}
  pairs: &pairs {before: 2, columns: 2, gap: 16, line-height: 1.15, styles: {p: {before: 0, after: 2}}}
  wide-pairs: {<<: *pairs, columns: 1}
  worksheets: {before: 0, styles: {td: {padding: [1, 5]}}}
  sheet-keys: {before: 10, after: 8, styles: {td: {padding: [2.5, 3]}}}
  solved: {before: 6}
