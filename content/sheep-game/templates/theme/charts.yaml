# The wall charts. Large print adds to every size, so it starts from a smaller one, as small paper does.
styles:
  price-charts:
    size: "{{ 15 if large_print else 14 if paper.width < 500 else 21 }}"
    line-height: 1.15
    margin: [46, 50, 66]
    decoration: charts/frame
    styles:
      h1: {size: "{{ 36 if paper.width < 500 else 54 }}", align: center, line-height: 1.1, before: 0, after: 0, new-page: true}
      p: {align: center, balance: true, before: 4, after: 4}
      lead: {italic: true, color: muted, padding: [0, 24], after: 8}
      foot: {padding: [0, 34], before: 8}
      # Stripes show only in full colour, so elsewhere lines lead the eye instead.
      table: {stretch: 80, before: 8, after: 4, stripe: "{{ 'parchment' if ink == 'color' else 'none' }}", rule: "{{ 'none' if ink == 'color' else 'line' }}", stroke-width: "{{ 1.5 if ink == 'color' else 0.8 }}"}
      figures: {styles: {td: {size: "{{ 18 if paper.width < 500 else 28 }}", padding: [3, 4]}}}
      th: {size: "{{ 16 if paper.width < 500 else 24 }}", padding: [4, 10]}
      td: {size: "{{ 14 if paper.width < 500 else 22 }}", padding: [3, 10], line-height: 1.1}
