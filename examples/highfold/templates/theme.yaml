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
  star: {art: "symbols#star", recolor: "#bd7a14", alt: "{{ 'Stern' if settings.language == 'de' else 'star' }}"}
  wood: {art: "symbols#wood", recolor: wood, alt: "{{ 'Holz' if settings.language == 'de' else 'wood' }}"}
  stone: {art: "symbols#stone", recolor: stone, alt: "{{ 'Stein' if settings.language == 'de' else 'stone' }}"}
  grain: {art: "symbols#grain", recolor: grain, alt: "{{ 'Korn' if settings.language == 'de' else 'grain' }}"}
  wool: {art: "symbols#wool", recolor: wool, alt: "{{ 'Wolle' if settings.language == 'de' else 'wool' }}"}
  coin: {art: "symbols#coin", recolor: coin, alt: "{{ 'Münze' if settings.language == 'de' else 'coin' }}"}
  flag: {art: "symbols#flag", recolor: rust, alt: "{{ 'Fahne' if settings.language == 'de' else 'flag' }}"}
  hex: {art: "symbols#hex", recolor: pine, alt: "{{ 'Plättchen' if settings.language == 'de' else 'tile' }}"}
  sun: {art: "symbols#sun", recolor: rust, alt: "{{ 'Sonne' if settings.language == 'de' else 'sun' }}"}
  person: {art: "symbols#person", recolor: text, alt: "{{ 'Person' if settings.language == 'de' else 'person' }}"}
  house: {art: "symbols#house", recolor: window, alt: "{{ 'Haus' if settings.language == 'de' else 'house' }}"}
  next: {art: "symbols#arrow", recolor: ibex, alt: "{{ 'Pfeil' if settings.language == 'de' else 'arrow' }}"}

keywords:
  Harvest: {color: pine, bold: true, icon: hex, also: [Ernte]}
  Now: {color: ibex, bold: true, icon: next, also: [Sofort]}
  Always: {color: window, bold: true, icon: house, also: [Immer]}
  Autumn: {color: rust, bold: true, icon: sun, also: [Herbst]}

styles:
  page:
    font: flavor
    size: 10.5
    line-height: 1.22
    columns: 2
    gap: 12
    align: justify
    hyphenate: true
    margin: [24, 24, 44]
    margin-inner: 26
    margin-outer: 22
    decoration: folio
    keywords: true
  h1: {font: display, size: 18, color: pine, span: true, before: 11, after: 6, padding: [0, 0, 1.5], rule: gold, stroke-width: 1, room-below: 150}
  h2: {font: display, size: 13, color: rust, before: 7, after: 2}
  h3: {font: display, size: 11.5, color: pine, before: 0, after: 1}
  p: {before: 4, after: 4}
  list: {align: left, hyphenate: false, marker-color: rust, after: 4}
  ragged: {align: left, hyphenate: false}
  legend: {span: true, italic: true, size: 9.5, align: left, before: 0}
  lead: {span: true, italic: true, size: 11.5, align: center, balance: true, hyphenate: false, before: 7, after: 4}
  aside: &tinted
    fill: tint
    stroke: "{{ 'ink' if ink == 'bw' else 'line' if ink == 'light' else 'none' }}"
    stroke-width: 0.6
    radius: 6
    padding: [6, 8]
    size: 10
    align: left
    hyphenate: false
    before: 6
    after: 6
    styles: {p: {before: 1, after: 1}}
  example: {<<: *tinted, captioned: true, keep: true, styles: {p: {before: 0, after: 0, align: center}, caption: {size: 10, color: ink, align: left, balance: false, after: 0}}}
  caption: {size: 9.5, line-height: 1.2}
  annotated: {size: 10, hyphenate: false, before: 4, after: 4}
  pointer: {font: body, size: 8, fill: rust}
  footnote: {size: 9, line-height: 1.15, align: left, before: 7}
  float-left: {gap: 6}
  float-right: {gap: 6}
  part: {keep: true, size: 10, align: center, balance: true, hyphenate: false, before: 6, after: 36, styles: {p: {before: 0, after: 4}}}
  lands: {span: true, align: center, size: 9.5, hyphenate: false, before: 10, after: 10, styles: {th: {fill: none}, table: {stripe: none, rule: none, before: 0, after: 0}, td: {padding: [2, 2]}}}
  entry: {keep: true, size: 10, line-height: 1.17, align: left, hyphenate: false, before: 4, after: 10, styles: {p: {before: 0, after: 3}}}
  table: {size: 10, align: left, stripe: tint, rule: "{{ 'ink' if ink == 'bw' else 'line' if ink == 'light' else 'none' }}", valign: middle, before: 4, after: 6}
  th: {color: cream, fill: pine, padding: [2, 4]}
  td: {padding: [2, 4]}
  label: {font: display, size: 13, color: rust, before: 14, after: 0}
  contents: {before: 2, keywords: false}
  contents1: {color: pine, before: 4}
  index: {size: 10, line-height: 1.2, keywords: false}
  index-entry: {before: 2}
