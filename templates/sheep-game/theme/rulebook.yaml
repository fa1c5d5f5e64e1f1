# The rulebook's styles.
styles:
  rulebook:
    size: 12
    line-height: 1.25
    margin: [42, 50, 52]
    styles:
      p: {before: 5, after: 5}
      h1: {new-page: true, before: 0, after: 6}
      h2: {before: 11, after: 4}
      contents1: {font: display, color: oxblood, size: 12.5, before: 5}
      contents2: {size: 11.5}
      glossary-list: {size: 11.5, styles: {p: {before: 5, after: 5}}}
      rulebook-opening: {gap: 30}
      rulebook-title: {font: title, size: 32, color: oxblood, line-height: 1.1}
      rulebook-aside: {fill: parchment, stroke: gold, radius: 4, padding: [9, 12], before: 12, after: 12}
      rulebook-lead: {size: 14, italic: true, after: 8}
      rulebook-figure: {align: center, size: 10.5, italic: true, color: muted}
      rulebook-steps: {styles: {td: {padding: [3.5, 6]}}}
      rulebook-odds: {styles: {td: {padding: [2, 4]}, th: {padding: [2, 4]}}}
      rulebook-goods: {gap: 18, before: 6, after: 6}
      rulebook-forts: {styles: {table: {valign: top}, td: {padding: [4, 6]}}}
      rulebook-list: {styles: {item: {after: 5}}}
      rulebook-terms: {color: oxblood, before: 3, after: 3}
      rulebook-point: {before: 8, after: 8}
      rulebook-example:
        stroke: gold
        radius: 4
        padding: [8, 12]
        before: 10
        styles:
          td: {padding: [2.5, 6]}
      rulebook-role:
        keep: "{{ not large_print }}"
        before: 13
        after: 13
        styles:
          p: {before: 4, after: 4}
          item: {after: 3}
          h3: {size: 14}
      icon-tax: {icon: icons/tax, icon-size: 28}
      icon-sheep: {icon: icons/sheep, icon-size: 28}
      icon-food: {icon: icons/food, icon-size: 28}
      icon-council: {icon: icons/council, icon-size: 28}
      icon-deed: {icon: icons/deed, icon-size: 28}
      icon-land: {icon: icons/land, icon-size: 28}
      icon-battle: {icon: icons/battle, icon-size: 28}
      arms-farmer: {icon: arms/farmer, icon-size: 50}
      arms-serf: {icon: arms/serf, icon-size: 50}
      arms-retainer: {icon: arms/retainer, icon-size: 50}
      arms-apprentice: {icon: arms/apprentice, icon-size: 50}
      arms-knight: {icon: arms/knight, icon-size: 50}
      arms-seigneur: {icon: arms/seigneur, icon-size: 50}
      arms-baron: {icon: arms/baron, icon-size: 50}
      arms-count: {icon: arms/count, icon-size: 50}
      arms-monarch: {icon: arms/monarch, icon-size: 50}
      arms-heir: {icon: arms/heir, icon-size: 50}
      arms-duke: {icon: arms/duke, icon-size: 50}
      arms-merchant: {icon: arms/merchant, icon-size: 50}
      arms-mint: {icon: arms/mint, icon-size: 50}
      arms-armourer: {icon: arms/armourer, icon-size: 50}
      arms-miller: {icon: arms/miller, icon-size: 50}
      arms-mason: {icon: arms/mason, icon-size: 50}
