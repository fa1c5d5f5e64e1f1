# The look of the cards and the book. Lengths are points, 72 to the inch.
colors:
  accent: "#c2412d"
  sea: "#1d648a"
  leaf: "#37743f"
  plum: "#744391"
  slate: "#55606f"
  sun: "#f7c548"
  sky: "#d9eef8"
  tint: "#eef7fb"
fonts:
  body: Nunito
  display: Baloo 2 ExtraBold

# A keyword looks the same on the cards and in the book, and the index lists every mention.
keywords:
  Fly: {color: sea, bold: true}
  Reel in: {color: leaf, bold: true}

styles:
  page:
    size: 9.5
    line-height: 1.42
    columns: 2 # Delete this line for one column.
    gap: 12
    align: justify # or left
    hyphenate: true
    margin: [26, 24, 44] # top, sides, foot
    margin-inner: 26 # at the fold
    margin-outer: 22
    decoration: page-number # templates/page-number.yaml
    keywords: true
  # "span" runs a heading across both columns. "numbered" counts the headings, and the rules under them.
  h1: {size: 17, span: true, numbered: true, rule: sun, stroke-width: 1.2, before: 18, after: 7}
  list: {numbered: true, align: left}
  item: {after: 4}
  p: {before: 4, after: 4}
  # "::: aside" in rules.md opens a box in this style. Add styles of your own in the same way.
  aside: {fill: tint, stroke: sea, stroke-width: 0.6, radius: 6, padding: [6, 8], align: left, hyphenate: false, keep: true, before: 8, after: 8}
  ragged: {align: left, hyphenate: false}
  # A style's name in braces changes one heading or paragraph: "# The cards {.fresh-page}".
  fresh-page: {new-page: true}
  caption: {size: 8.5}
  footnote: {size: 8, align: left}
  pointer: {size: 8}
  table: {stripe: tint, align: left, valign: middle, hyphenate: false}
  th: {color: white, fill: sea}
  index: {size: 9.5, keywords: false}
