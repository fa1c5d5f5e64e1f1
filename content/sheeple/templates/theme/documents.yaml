# The rulebook, the loose sheets, and the boxes that they share.
styles:
  rulebook:
    size: "{{ 10.5 if booklet else 11.5 if paper.height > 800 else 11 }}"
    line-height: "{{ 1.28 if booklet else 1.4 if paper.height > 800 else 1.37 }}"
    margin: [38, 50, "{{ 76 if booklet else 58 }}"]
    decoration: pages/footer
    styles:
      h1: {size: "{{ 21 if booklet else 27 }}", color: green, line-height: 1.1, before: "{{ 10 if booklet else 16 }}", after: 5, room-below: 120}
      h2: {size: 16, color: purple, before: 12, after: 3}
      h3: {font: display, bold: false, size: "{{ 13 if booklet else 14 }}", color: purple, line-height: 1.15, before: 8, after: 0}
      p: {before: 4, after: 4}
      item: {after: 3}
      # A stripe that prints white would only rub out half of the rule above it.
      table: {stripe: &stripe "{{ 'tint' if ink == 'color' else 'none' }}", valign: middle}
      th: {rule: green, color: green, padding: [4, 6]}
      td: {padding: [4, 6]}
      contents: {columns: "{{ 1 if large_print and booklet else 2 if booklet or large_print or paper.width < 500 else 3 }}", gap: 18, size: 10.5, before: 2, after: 6}
      contents1: {before: 2}
      story: {size: 12.5, line-height: 1.38}
      aim: {balance: true, fill: cream, stroke: yellow, stroke-width: 1.5, radius: 12, padding: ["{{ 5 if booklet else 10 }}", 14], before: 8, after: 8, icon: scenery/trophy, icon-size: "{{ 40 if booklet else 54 }}", size: "{{ 10.5 if booklet else 12 }}"}
      tip: {fill: cream, stroke: yellow, radius: 10, padding: [8, 12], before: 8, after: 8, icon: heads/thinking, icon-size: 44}
      note: {fill: tint, stroke: grass, radius: 10, padding: [9, 12], before: 8, after: 8}
      step: {before: &step "{{ 8 if paper.height > 800 and not booklet else 5 }}", after: *step}
      # Padding holds the words beside their picture, however long they are. Large print needs the room below it.
      step-words: {padding: "{{ 0 if large_print else [0, 0, 0, 2] }}"}
      picture-left: {float: left, gap: 10}
      gallery: {size: 10.5, before: 10, after: 12, gap: 8, align: center, balance: true, line-height: 1.22}
      house-rule: {icon: icons/house, icon-alt: (house rule), icon-size: 14, before: 4, after: "{{ 4 if booklet else 7 }}"}
      small-heading: {font: display, size: 16, color: purple, line-height: 1.15, after: 3}
      points-figure: {size: "{{ 14 if booklet else 16 }}"}
      two-columns: {columns: "{{ 1 if booklet or large_print or paper.width < 500 else 2 }}", gap: 22, before: 4, after: 6}
      keep: {before: 8}
      figure: {before: 6, after: 0}
      caption: {size: 10.5}
      pointer: {font: display, bold: false, size: 11, fill: green}
      annotated: {gap: 18, styles: {item: {after: 7}}}
      matches: {keep: "{{ not large_print }}", balance: true, after: 10, styles: {table: {stretch: 58}}}
      tally: {keep: true, after: 9, styles: {table: {valign: bottom}, th: {padding: [2, 4]}, td: {padding: ["{{ 1.5 if booklet else 2.5 }}", 4]}}}

  answer-sheet:
    size: 10.5
    # Small paper, or a class's with its further rounds, turns on its side, so that each line has room for an answer.
    landscape: "{{ paper.width < 500 or students > 0 }}"
    margin: "{{ [18, 24, 18] if paper.width < 500 else [24, 28, 24] if students else [32, 34, 32] }}"
    decoration: ""
    styles:
      p: {before: 4, after: 4}
      columns: {gap: 8, before: 6, after: 6}

  category-sheet:
    size: 11.5
    line-height: 1.25
    margin: "{{ [24, 24, 26] if paper.width < 500 else [28, 36, 26] }}"
    decoration: ""
    styles:
      p: {before: 3, after: 3}
      rounds: {before: 7, after: 7, styles: {p: {before: 7, after: 7}}}

  scoring-card:
    size: 11.5
    line-height: 1.25
    margin: [36, 42, 40]
    styles:
      h2: {color: purple, before: 10, after: 3}
      p: {before: 3, after: 3}
      table: {grid: muted, valign: middle, row-height: 22, stretch: "{{ 80 if large_print else 56 }}"}
      th: {fill: tint, padding: [4, 4]}
      share: {stroke: green, stroke-width: 1.2, radius: 10, padding: [6, 10], icon: heads/thinking, icon-size: 36}
      pun-share: {stroke: purple, stroke-width: 1.2, radius: 10, padding: [6, 10], icon: heads/laughing, icon-size: 36}

  lesson-plan: &teacher-sheet
    size: "{{ 11.5 if not students else 11 if paper.height > 800 else 10.5 }}"
    line-height: 1.25
    margin: [32, 40, 36]
    styles:
      h2: {size: 15, color: purple, before: 11, after: 2}
      p: {before: 3, after: 3}
      list: {before: 2, after: 3}
      columns: {before: 11, after: 6}
      table: {stripe: *stripe, valign: middle, before: 4, after: 5, stretch: 30}
      th: {rule: green, color: green, padding: [2.5, 5]}
      td: {padding: [2.5, 5]}
      script: {before: 2, after: 6}
      note: {fill: cream, stroke: yellow, radius: 8, padding: [6, 10], before: 6, after: 6, icon: icons/star, icon-size: 24}
      cutting: {icon: icons/scissors, icon-size: 16, before: 3, after: 3}
      gluing: {icon: icons/glue, icon-size: 16, before: 3, after: 3}
      folding: {icon: icons/star, icon-size: 16, before: 3, after: 3}

  start-here: *teacher-sheet

  masthead:
    after: 4
    gap: 8
    styles:
      h1: {size: 28, color: green, line-height: 1.15, before: 0, after: 0}
      p: {before: 0, after: 0}

  points-row: {before: 9, after: 7, gap: 8, align: center, line-height: 1.2, styles: {p: {before: 1, after: 1}}}
  points-panel: {stroke: line, stroke-width: 1.2, radius: 10, padding: [6, 2, 4]}
  points-best: {fill: cream, stroke: ink, stroke-width: 2, radius: 10, padding: [6, 2, 4]}
  points-figure: {font: display, size: 16, color: green}
