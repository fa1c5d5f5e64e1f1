# The rulebook's styles.
styles:
  rulebook:
    size: 11
    line-height: 1.25
    margin: [42, 50, 52]
    styles:
      p: {before: 5, after: 5}
      h1: {new-page: true, before: 0, after: 6}
      h2: {before: 11, after: 4}
      contents1: {font: display, color: oxblood, size: 12, before: 6}
      rulebook-opening: {gap: 30}
      rulebook-title: {font: title, size: 32, color: oxblood, line-height: 1.1}
      rulebook-aside: {fill: parchment, stroke: gold, radius: 4, padding: [9, 12], before: 12, after: 12}
      rulebook-lead: {size: 14, italic: true, after: 8}
      rulebook-figure: {align: center, size: 10.5, italic: true, color: muted}
      rulebook-steps: {styles: {td: {padding: [3.5, 6]}}}
      rulebook-odds: {styles: {td: {padding: [2, 4]}, th: {padding: [2, 4]}}}
      rulebook-goods: {gap: 18, before: 6, after: 6}
      rulebook-forts: {styles: {table: {valign: top}}}
      rulebook-terms: {color: oxblood, before: 3, after: 3}
      rulebook-point: {icon-size: 28, before: 7, after: 7}
      rulebook-example:
        stroke: gold
        radius: 4
        padding: [8, 12]
        before: 10
        styles:
          td: {padding: [2.5, 6]}
      rulebook-role:
        icon-size: 52
        keep: "{{ not large_print }}"
        before: 9
        after: 9
        styles:
          p: {before: 3, after: 3}
          h3: {size: 13.5}
      icon-tax: {icon: icons/tax}
      icon-sheep: {icon: icons/sheep}
      icon-food: {icon: icons/food}
      icon-council: {icon: icons/council}
      arms-farmer: {icon: arms/farmer}
      arms-serf: {icon: arms/serf}
      arms-retainer: {icon: arms/retainer}
      arms-apprentice: {icon: arms/apprentice}
      arms-knight: {icon: arms/knight}
      arms-seigneur: {icon: arms/seigneur}
      arms-baron: {icon: arms/baron}
      arms-count: {icon: arms/count}
      arms-monarch: {icon: arms/monarch}
      arms-heir: {icon: arms/heir}
      arms-duke: {icon: arms/duke}
      arms-merchant: {icon: arms/merchant}
      arms-mint: {icon: arms/mint}
      arms-armourer: {icon: arms/armourer}
      arms-miller: {icon: arms/miller}
      arms-mason: {icon: arms/mason}
