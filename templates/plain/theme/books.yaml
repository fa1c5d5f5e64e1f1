# What a rulebook adds to plain text. In a kit of format 1, a style that the kit names is its own.
styles:
  wide: {span: true}
  float-left: {float: left, gap: 10, wrap: shape}
  float-right: {float: right, gap: 10, wrap: shape}
  figure: {captioned: true, keep: true, align: center, before: 8, after: 8, styles: {p: {before: 0, after: 0}}}
  caption: {size: 9.5, color: muted, align: center, balance: true, hyphenate: false, line-height: 1.25, before: 4, after: 2}
  annotated: {before: 8, after: 8, gap: 12, align: left, styles: {item: {after: 4}}}
  pointer: {size: 9, bold: true, color: white, fill: accent}
  footnote: {size: 8.5, line-height: 1.25, rule: line, before: 10, after: 2, styles: {p: {before: 0, after: 2}}}
  index: {size: 9.5, line-height: 1.25, columns: 2, stack-below: 18em, hyphenate: false, before: 6, after: 6}
  index-entry: {before: 4}
  indent: {padding: [0, 0, 0, 18]}
  unnumbered: {numbered: false}
  # GitHub's alerts, such as "> [!NOTE]".
  alert-note: &alert {fill: "#eaf3fb", icon: alerts/note, icon-size: 15, radius: 6, padding: [8, 10], before: 8, after: 8, styles: {p: {before: 1}}}
  alert-tip: {<<: *alert, fill: "#eaf6ec", icon: alerts/tip}
  alert-important: {<<: *alert, fill: "#f2edfa", icon: alerts/important}
  alert-warning: {<<: *alert, fill: "#fdf4dc", icon: alerts/warning}
  alert-caution: {<<: *alert, fill: "#fcebea", icon: alerts/caution}
  alert-title: {bold: true, align: left}
