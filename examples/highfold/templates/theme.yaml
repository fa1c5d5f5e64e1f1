# Changes to the bundled theme "frames", which draws the cards.
colors:
  accent: "#2f5d50"
  pine: "#2f5d50"
  moss: "#6f9a52"
  meadow: "#b9cf74"
  sky: "#bfe0e8"
  rust: "#b5532f"
  tint: "#f8f2e2"
  line: "#d9cba6"
  # Each good and each family has a colour of its own name.
  wood: "#7d4a26"
  stone: "#566377"
  grain: "#a06800"
  wool: "#47802f"
  coin: "#1f7399"
  bear: "#8a3324"
  ibex: "#5b4a8f"
  marmot: "#b05a10"
  eagle: "#17565e"

icons:
  wood: {art: "symbols#wood", recolor: wood}
  stone: {art: "symbols#stone", recolor: stone}
  grain: {art: "symbols#grain", recolor: grain}
  wool: {art: "symbols#wool", recolor: wool}
  coin: {art: "symbols#coin", recolor: coin}
  flag: {art: "symbols#flag", recolor: rust}
  hex: {art: "symbols#hex", recolor: pine}
  sun: {art: "symbols#sun", recolor: rust}
  person: {art: "symbols#person", recolor: text}
  house: {art: "symbols#house", recolor: window}
  next: {art: "symbols#arrow", recolor: ibex}

keywords:
  Harvest: {color: pine, bold: true, icon: hex, also: [Ernte]}
  Now: {color: ibex, bold: true, icon: next, also: [Sofort]}
  Always: {color: window, bold: true, icon: house, also: [Immer]}
  Autumn: {color: rust, bold: true, icon: sun, also: [Herbst]}

styles:
  page:
    size: "{{ 10 if booklet or paper.width < 500 else 11 }}"
    line-height: "{{ 1.2 if booklet and large_print else 1.3 }}"
    margin: "{{ [30, 26 if large_print else 30, 60] if booklet or paper.width < 500 else [40, 46, 54] }}"
    decoration: folio
    keywords: true
  h1: {font: display, size: "{{ 17 if booklet else 21 }}", color: pine, before: "{{ 9 if booklet else 14 }}", after: 6, rule: gold, stroke-width: 1, room-below: 110}
  h2: {font: display, size: 14.5, color: rust, before: 9, after: 2}
  h3: {font: display, size: 12.5, color: pine, before: 0, after: 2}
  p: {before: 4, after: 4}
  list: {marker-color: rust}
  lead: {font: flavor, italic: true, size: "{{ 11 if booklet else 13 }}", line-height: 1.25, align: center, balance: true, before: 10, after: 6}
  example: {fill: tint, stroke: "{{ 'ink' if ink == 'bw' else 'line' if ink == 'light' else 'none' }}", radius: 8, padding: [8, 12], before: 7, after: 7, gap: 14}
  parts: {align: center, size: "{{ 8.5 if booklet else 9.5 }}", line-height: 1.2, before: 4, after: 4, styles: {th: {fill: none}, table: {stripe: none, rule: none}, td: {padding: [3, 2]}}}
  card-list: {size: 9, styles: {td: {padding: [2, 4]}, th: {padding: [3, 4]}}}
  entry: {keep: true, rule: line, padding: [0, 0, 4], before: 4, after: 4}
  table: {stripe: tint, rule: "{{ 'ink' if ink == 'bw' else 'line' if ink == 'light' else 'none' }}", valign: middle}
  th: {color: cream, fill: pine}
