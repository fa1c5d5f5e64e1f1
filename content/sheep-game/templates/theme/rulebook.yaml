# The rulebook's styles.
styles:
  rulebook:
    size: "{{ 10.5 if booklet or paper.width < 500 else 12 }}"
    line-height: "{{ 1.2 if booklet or paper.width < 500 else 1.3 if paper.height > 830 and not large_print else 1.22 }}"
    # A booklet's margins leave the same room on both papers, so that its pages break alike.
    margin: "{{ [30, 40, 46] if paper.width < 500 and not booklet else [40, 44, 50] if not booklet else [29, 56.7, 62.1] if paper.height > 830 else [56.6, 28, 77.5] }}"
    columns: 2
    stack-below: &two-columns 38em
    gap: 20
    styles:
      p: {before: 5, after: 5}
      h1:
        span: true
        new-page: &spacious "{{ not cramped }}"
        size: "{{ 26 if booklet else 32 }}"
        room-below: "{{ 150 if booklet else 170 }}"
        after: "{{ 6 if booklet else 11 }}"
      h2: {before: "{{ 11 if booklet else 15 }}", after: 4}
      # Stripes show only in full colour, so elsewhere hairlines lead the eye instead.
      table: {stripe: "{{ 'parchment' if ink == 'color' else 'none' }}", rule: "{{ 'none' if ink == 'color' else 'line' }}", stroke-width: 0.4, stretch: 32, valign: middle}
      th: {padding: &cell "{{ [2, 4] if booklet or paper.width < 500 else [4.5, 6] if paper.height > 830 and not large_print else [3, 6] }}"}
      td: {padding: *cell, balance: "{{ booklet }}"}
      contents1: {font: display, color: oxblood, size: 12.5, before: "{{ 2 if house else 4 }}"}
      contents2: {size: 11.5, line-height: "{{ 1.15 if house and paper.height < 830 else 1.22 }}"}
      rulebook-contents: {keep: true}
      glossary-list:
        size: "{{ 10.5 if booklet or paper.width < 500 else 12 }}"
        line-height: "{{ 1.12 if cramped else (1.24 if house else 1.3) if paper.height > 830 else 1.2 }}"
        styles: {p: {before: &entry "{{ 3 if booklet != large_print else 5 }}", after: *entry}}
      rulebook-title: {span: true, after: 8, font: title, size: 32, color: oxblood, line-height: 1.1}
      rulebook-aside: {fill: parchment, stroke: gold, radius: 4, padding: [9, 12], before: 12, after: 12}
      rulebook-lead: {span: true, size: 14, italic: true, after: 8}
      # Keeps a table on the same page as the words that lead to it.
      rulebook-whole: {keep: &whole "{{ not large_print }}", before: "{{ 10 if booklet else 13 }}"}
      rulebook-side: {keep: true, before: 6, after: 6}
      rulebook-prices: {styles: {table: {row-height: "{{ 0 if booklet or paper.width < 500 else 29 if paper.height > 830 else 26 }}"}}}
      rulebook-coins: {keep: true, before: 6, after: 8, size: "{{ 10.5 if booklet else 11 }}", styles: {td: {padding: [2, 2]}, th: {padding: [2, 2]}}}
      rulebook-odds: {keep: true, styles: {td: {padding: [1, 4]}, th: {padding: [1, 4]}}}
      rulebook-goods: {span: true, gap: 18, before: 12, after: 6}
      rulebook-forts: {keep: *whole, styles: {table: {valign: middle}, td: {padding: [3, 4]}}}
      rulebook-fields: {styles: {table: {stretch: 90}, td: {padding: "{{ 3 if large_print else [3, 6] }}", balance: false}}}
      rulebook-index-title: {room-below: "{{ 150 if large_print else 450 }}"}
      rulebook-sides: {columns: 2, stack-below: *two-columns, gap: 18}
      rulebook-sign: {float: left, gap: 6}
      rulebook-run-on: {new-page: false, room-below: 170}
      rulebook-step: {span: true, before: &apart "{{ 7 if booklet else 12 if cramped else 34 if paper.height > 830 else 27 }}", after: *apart, styles: {h3: {size: 14}}}
      rulebook-map: {width: "{{ 110 if booklet or paper.width < 500 else 190 if large_print else '100%' }}"}
      rulebook-pieces: {padding: [4, 0, 0]}
      rulebook-ornament: {align: center, before: 12}
      caption: {size: 10.5, italic: true}
      index: {size: "{{ 10.5 if booklet or paper.width < 500 else 12 }}", line-height: "{{ 1.15 if cramped else (1.5 if house else 1.6) if paper.height > 830 else 1.34 if house else 1.48 }}", columns: 3, gap: 14, styles: {index-entry: {before: "{{ 4 if cramped else 9 }}"}}}
      rulebook-list: {styles: {item: {after: "{{ 4 if booklet else 7 }}"}}}
      rulebook-terms: {size: "{{ 10.5 if booklet else 11 }}", color: oxblood, before: 3, after: 3}
      rulebook-point: {keep: *spacious, before: &point "{{ 8 if booklet else 12 }}", after: *point}
      # A frame would keep an example on one page, which a large-print booklet has no room for.
      rulebook-example:
        stroke: "{{ none if large_print and booklet else 'gold' }}"
        padding: "{{ 0 if large_print and booklet else [8, 12] }}"
        before: "{{ 10 if booklet or large_print else 18 }}"
        after: "{{ 8 if booklet or large_print else 28 }}"
        radius: 4
        styles:
          td: {padding: "{{ [2, 4] if booklet else [2.5, 6] }}"}
      # An example that may go on over the page.
      rulebook-unframed: {before: 10, after: 8}
      rulebook-role:
        before: &role "{{ 11 if booklet or house and paper.height < 830 else 16 }}"
        after: *role
        styles:
          p: {before: 4, after: 4}
          item: {after: "{{ 3 if booklet else 5 }}"}
          h3: {size: 14}
      rulebook-appendix: {size: 10.5, line-height: "{{ 1.13 if booklet or large_print else 1.26 if paper.height > 830 else 1.19 }}", styles: {p: {before: 3, after: 3}, h3: {size: 13, room-below: "{{ 90 if booklet or large_print else 130 }}"}}}
      rulebook-changes: {span: true, styles: {table: {valign: top}, td: {padding: ["{{ 2 if paper.height > 830 or booklet else 1 }}", 4], line-height: 1.12, balance: false}, th: {padding: [2, 4]}}}
      rulebook-added: {size: "{{ 10.5 if cramped else 11 }}", styles: {p: {before: &added "{{ 3 if cramped else 7 }}", after: *added}}}
      rulebook-beside: {gap: 14, stack-below: *two-columns}
      rulebook-own-page: {span: true, new-page: *spacious}
      rulebook-numbers: {styles: {th: {padding: [0.6, 4]}, td: {padding: ["{{ 0.6 if cramped else 6 if paper.height > 830 else 5.2 }}", 4], line-height: 1.05, balance: false}}}
      rulebook-lines: {styles: {table: {stripe: none, rule: line, row-height: "{{ 24 if paper.height > 830 and not booklet else 20 }}"}}}
      rulebook-questions: {span: true, new-page: *spacious}
      rulebook-blanks: {size: 10.5, styles: {table: {grid: line, stripe: none, row-height: "{{ 0 if booklet else 32 if paper.height > 830 else 30 }}"}, td: {padding: [1, 5], line-height: 1.1, balance: false}}}
      # The mat's steps, in the mat's colours. On a narrow page they have no frame, so that they can break.
      rulebook-harvest: &band
        stroke: "{{ none if cramped else 'step-1' }}"
        padding: "{{ 0 if cramped else 12 }}"
        stroke-width: 1.1
        radius: 6
        span: true
        columns: 2
        stack-below: *two-columns
        gap: 16
        before: 12
        styles: {th: {fill: step-1-tint}, table: {stripe: step-1-tint}}
      rulebook-flock:
        <<: *band
        stroke: "{{ none if cramped else 'step-2' }}"
        styles: {th: {fill: step-2-tint}, table: {stripe: step-2-tint}}
      rulebook-row: {span: true, before: 10, after: "{{ 4 if booklet else 10 }}"}
      rulebook-look-up:
        keep: *whole
        styles:
          table: {grid: line, valign: middle, stretch: 38}
          th: {size: 10.5, color: ink, rule: muted, line-height: 1, padding: [3, 2]}
          td: {padding: "{{ [2.5, 2] if booklet else [5.5, 2] if paper.height > 830 else [4.5, 2] }}"}
      step-event: {icon: icons/hourglass, icon-size: &step "{{ 19 if booklet else 54 }}", styles: {h3: {color: step-0}}}
      step-harvest: {icon: icons/crops, icon-size: *step, styles: {h3: {color: step-1}}}
      step-flock: {icon: icons/sheep, icon-size: *step, styles: {h3: {color: step-2}}}
      step-market: {icon: icons/market, icon-size: *step, styles: {h3: {color: step-3}}}
