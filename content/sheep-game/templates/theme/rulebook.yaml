# The rulebook's styles.
styles:
  rulebook:
    size: "{{ 10.5 if booklet or paper.width < 500 else 12 }}"
    line-height: "{{ 1.2 if booklet else 1.33 if paper.height > 830 else 1.25 }}"
    # A booklet's margins leave the same room on both papers, so that its pages break alike.
    margin: "{{ [40, 50, 50] if not booklet else [29, 56.7, 62.1] if paper.height > 830 else [56.6, 28, 77.5] }}"
    styles:
      p: {before: 5, after: 5}
      h1:
        new-page: "{{ not (large_print or booklet or paper.width < 500) }}"
        size: "{{ 26 if booklet else 32 }}"
        room-below: "{{ 175 if booklet else 220 }}"
        after: "{{ 6 if booklet else 11 }}"
      h2: {before: 11, after: 4}
      # Stripes show only in full colour, so elsewhere hairlines lead the eye instead.
      table: {stripe: "{{ 'parchment' if ink == 'color' else 'none' }}", rule: "{{ 'none' if ink == 'color' else 'line' }}", stroke-width: 0.4}
      th: {padding: &cell "{{ [2, 4] if booklet else [4.5, 6] if paper.height > 830 else [3, 6] }}"}
      td: {padding: *cell, balance: "{{ booklet }}"}
      contents1: {font: display, color: oxblood, size: 12.5, before: 4}
      contents2: {size: 11.5}
      rulebook-contents: {line-height: "{{ 1.2 if booklet else 1.38 if paper.height > 830 else 1.28 }}"}
      glossary-list:
        size: "{{ 10.5 if booklet else 12 }}"
        line-height: "{{ 1.12 if booklet else 1.18 }}"
        styles: {p: {before: 5, after: 5}}
      rulebook-opening: {gap: 30}
      rulebook-title: {font: title, size: 32, color: oxblood, line-height: 1.1}
      rulebook-aside: {fill: parchment, stroke: gold, radius: 4, padding: [9, 12], before: 12, after: 12}
      rulebook-lead: {size: 14, italic: true, after: 8}
      rulebook-figure: {align: center, size: 10.5, italic: true, color: muted, before: 8}
      # Keeps a table on the same page as the words that lead to it.
      rulebook-whole: {keep: "{{ not large_print }}", before: 10}
      rulebook-side: {keep: true, before: 6, after: 6, styles: {table: {stretch: "{{ 34 if booklet else 0 }}"}}}
      rulebook-steps: {styles: {td: {padding: "{{ [1.5, 4] if booklet else [3.5, 6] }}"}}}
      rulebook-odds: {keep: true, styles: {table: {stretch: "{{ 28 if booklet else 0 }}"}, td: {padding: [2, 4]}, th: {padding: [2, 4]}}}
      rulebook-goods: {gap: 18, before: 9, after: 6}
      rulebook-forts: {styles: {table: {valign: "{{ 'middle' if booklet else 'top' }}", stretch: "{{ 110 if booklet else 0 }}"}, td: {padding: "{{ [3, 4] if booklet else [4, 6] }}"}}}
      rulebook-list: {styles: {item: {after: 5}}}
      rulebook-terms: {color: oxblood, before: 3, after: 3}
      rulebook-point: {before: &point "{{ 8 if booklet else 10 }}", after: *point}
      rulebook-example:
        stroke: gold
        radius: 4
        padding: [8, 12]
        before: 10
        styles:
          td: {padding: "{{ [2, 4] if booklet else [2.5, 6] }}"}
      rulebook-role:
        before: 13
        after: 13
        styles:
          p: {before: 4, after: 4}
          item: {after: 3}
          h3: {size: 14}
      rulebook-appendix: {size: 10.5, line-height: "{{ 1.2 if paper.height > 830 and not booklet else 1.13 }}", styles: {p: {before: 3, after: 3}, h3: {size: 13, room-below: "{{ 90 if booklet else 60 }}"}}}
      rulebook-changes: {styles: {table: {valign: top}, td: {padding: ["{{ 2 if paper.height > 830 or booklet else 1 }}", 4], balance: false}, th: {padding: [2, 4]}}}
      rulebook-numbers: {gap: 16, styles: {table: {stretch: 26}, th: {padding: [0.6, 4]}, td: {padding: [0.6, 4], line-height: 1.05, balance: false}}}
      rulebook-close: {size: "{{ 10.5 if booklet else 12 if paper.height > 830 else 11.8 }}"}
      rulebook-lines: {styles: {table: {stripe: none, rule: line, row-height: "{{ 24 if paper.height > 830 and not booklet else 20 }}"}}}
      rulebook-blanks: {size: 10.5, styles: {table: {grid: line, stripe: none, stretch: 30}, td: {padding: [1, 5], line-height: 1.1, balance: false}}}
      icon-quill: {icon: icons/quill, icon-size: 28}
      # The mat's steps, in the mat's colours. On a narrow page they have no frame, so that they can break.
      rulebook-harvest: &band
        stroke: "{{ 'none' if large_print or booklet else 'step-1' }}"
        stroke-width: 1.1
        radius: 6
        padding: "{{ 0 if large_print or booklet else 12 }}"
        gap: 16
        before: 12
        styles: {th: {fill: step-1-tint}, table: {stripe: step-1-tint}}
      rulebook-flock:
        <<: *band
        stroke: "{{ 'none' if large_print or booklet else 'step-2' }}"
        styles: {th: {fill: step-2-tint}, table: {stripe: step-2-tint}}
      rulebook-row: {before: 10, after: 4}
      rulebook-look-up:
        keep: true
        styles:
          table: {grid: line, valign: middle, stretch: 38}
          th: {size: 10.5, color: ink, rule: muted, line-height: 1, padding: [3, 2]}
          td: {padding: "{{ [1.5, 2] if booklet else [5.5, 2] if paper.height > 830 else [4.5, 2] }}"}
      step-event: {icon: icons/hourglass, icon-size: &step "{{ 32 if booklet else 54 }}", size: &step-size "{{ 11.5 if booklet else 12.5 }}", styles: {h3: {color: step-0}}}
      step-harvest: {icon: icons/crops, icon-size: *step, size: *step-size, styles: {h3: {color: step-1}}}
      step-flock: {icon: icons/sheep, icon-size: *step, size: *step-size, styles: {h3: {color: step-2}}}
      step-market: {icon: icons/market, icon-size: *step, size: *step-size, styles: {h3: {color: step-3}}}
      icon-gold: {icon: icons/gold, icon-size: 28}
      icon-grain: {icon: icons/grain, icon-size: 28}
      icon-lamb: {icon: icons/lamb, icon-size: 28}
      icon-tax: {icon: icons/tax, icon-size: 28}
      icon-sheep: {icon: icons/sheep, icon-size: 28}
      icon-food: {icon: icons/food, icon-size: 28}
      icon-council: {icon: icons/council, icon-size: 28}
      icon-deed: {icon: icons/deed, icon-size: 28}
      icon-land: {icon: icons/land, icon-size: 28}
      icon-battle: {icon: icons/battle, icon-size: 28}
      arms-farmer: {icon: arms/farmer, icon-size: &arms "{{ 36 if booklet else 50 }}"}
      arms-serf: {icon: arms/serf, icon-size: *arms}
      arms-retainer: {icon: arms/retainer, icon-size: *arms}
      arms-apprentice: {icon: arms/apprentice, icon-size: *arms}
      arms-knight: {icon: arms/knight, icon-size: *arms}
      arms-seigneur: {icon: arms/seigneur, icon-size: *arms}
      arms-baron: {icon: arms/baron, icon-size: *arms}
      arms-count: {icon: arms/count, icon-size: *arms}
      arms-monarch: {icon: arms/monarch, icon-size: *arms}
      arms-heir: {icon: arms/heir, icon-size: *arms}
      arms-duke: {icon: arms/duke, icon-size: *arms}
      arms-merchant: {icon: arms/merchant, icon-size: *arms}
      arms-mint: {icon: arms/mint, icon-size: *arms}
      arms-armourer: {icon: arms/armourer, icon-size: *arms}
      arms-miller: {icon: arms/miller, icon-size: *arms}
      arms-mason: {icon: arms/mason, icon-size: *arms}
