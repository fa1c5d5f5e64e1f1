colors:
  ink: "#2b2622"
  oxblood: "#7a1f1f"
  gold: "#c9992b"
  light-gold: "#f2cf6b"
  parchment: "#fbf5e4"
  azure: "#2f5d8c"
  vert: "#3f6b43"
  accent: "#7a1f1f"
  muted: "#62584e"
  line: "#bdb29a"
  tint: "#fbf5e4"
fonts:
  # Large print is sans serif.
  body: "{{ 'Nunito' if large_print else 'Alegreya' }}"
  display: "{{ 'Nunito ExtraBold' if large_print else 'Alegreya Bold' }}"
  title: "{{ 'Nunito ExtraBold' if large_print else 'Grenze Gotisch' }}"
  label: Alegreya
features: [lnum]
styles:
  page: {size: 11.5, line-height: 1.27, margin: [44, 48, 52], decoration: footer}
  h1: {font: title, size: 32, color: oxblood, line-height: 1.1, before: 22, after: 8}
  h2: {font: display, size: 15, color: oxblood, rule: gold, stroke-width: 1, padding: [0, 0, 2], before: 13, after: 5}
  h3: {font: display, size: 12.5, color: oxblood, before: 9, after: 2}
  list: {marker-color: oxblood}
  table: {stripe: parchment, rule: none}
  th: {color: oxblood, rule: gold}
  note: {fill: parchment, stroke: gold, radius: 4, padding: [7, 10], before: 8, after: 8}
  # A table to write in.
  form:
    styles:
      table: {grid: line, stripe: none, row-height: 20, stretch: 36}
      th: {fill: parchment}
