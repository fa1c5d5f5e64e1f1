# A word search's `grid`, with squares of the size `square`. If it `is_solved`, each word has a ring.
size: ["{{ (grid.side + 0.6) * square }}", "{{ (grid.side + 0.6) * square }}"]
layers:
  - {padding: 1, column: [{shape: rect, radius: "{{ 0.4 * square }}", stroke: purple, stroke-width: "{{ 0.6 if is_solved else 1.6 }}"}]}
  - for: letter in grid.rows | flatten
    text: "{{ letter }}"
    box: ["{{ 0.3 * square }}", "{{ 0.3 * square }}", "{{ square }}", "{{ square }}"]
    step: ["{{ square }}", "{{ square }}"]
    columns: "{{ grid.side }}"
    size: "{{ (0.71 if is_solved else 0.64) * square }}"
    bold: "{{ not is_solved }}"
    line-height: 1
    align: center
    valign: middle
    fine-print: true
  - for: word in grid.words if is_solved else []
    let:
      across: "{{ word.end[0] - word.start[0] }}"
      down: "{{ word.end[1] - word.start[1] }}"
      length: "{{ max(across | abs, down | abs) * (1.414 if across and down else 1) }}"
    shape: rect
    box: [0, 0, "{{ (length + 0.9) * square }}", "{{ 0.84 * square }}"]
    radius: "{{ 0.42 * square }}"
    rotate: "{{ 0 if not down else 90 if not across else 45 if across == down else -45 }}"
    center: ["{{ (word.start[0] + across / 2 + 0.8) * square }}", "{{ (word.start[1] + down / 2 + 0.8) * square }}"]
    stroke: purple
    stroke-width: 0.7
