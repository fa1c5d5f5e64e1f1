# A line to write on. It is as long for every answer, so it gives none away.
size: ["{{ min(room, max(130, min(40 + 11 * longest_written, most))) }}", 21]
layers:
  - padding: [2, 2]
    valign: bottom
    column: [{shape: line, height: 0, stroke: ink, stroke-width: 0.7}]
