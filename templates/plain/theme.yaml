# Every theme starts from this one, and changes what it likes.
colors:
  ink: "#24262b"
  accent: "#1d5c7a"
  muted: "#5c626b"
  line: "#b9c0c8"
  tint: "#eef4f7"
fonts:
  body: Nunito
  display: Nunito ExtraBold
  label: Nunito
  code: DejaVu Sans Mono
fallback: [DejaVu Sans, Noto Sans Arabic]
features: [lnum]
styles:
  page: {font: body, size: 11, color: ink, line-height: 1.35, decoration: page-number}
  p: {before: 6, after: 6}
  item: {after: 2}
  list: {before: 3, after: 6, marker-color: accent}
  h1: {font: display, size: 24, color: accent, line-height: 1.15, before: 22, after: 8, balance: true}
  h2: {font: display, size: 15, color: accent, line-height: 1.15, before: 15, after: 5}
  h3: {bold: true, size: 12, before: 10, after: 3}
  h4: {bold: true, before: 8, after: 2}
  h5: {bold: true, before: 8, after: 2}
  h6: {bold: true, before: 8, after: 2}
  quote: {fill: tint, radius: 6, padding: [8, 12], before: 8, after: 8}
  code: {size: 9, line-height: 1.3, fill: tint, radius: 4, padding: [6, 9], before: 6, after: 8, align: left}
  hr: {rule: line, before: 8, after: 8}
  table: {before: 6, after: 8, rule: line, stroke-width: 0.5}
  th: {bold: true, padding: [3, 6], line-height: 1.2}
  td: {padding: [3, 6], line-height: 1.2}
  columns: {before: 6, after: 6, gap: 18}
  center: {align: center}
  right: {align: right}
  keep: {keep: true}
  contents: {before: 8, after: 8}
  contents1: {bold: true, before: 5, rule: line, dash: [1, 3]}
  contents2: {rule: line, dash: [1, 3]}
  contents3: {rule: line, dash: [1, 3]}
