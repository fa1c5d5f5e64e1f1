# The letter of barony number `group`: on a dark tower if `seat`, or else in a ring.
size: [20, 20]
least-size: 12.01
layers:
  - if: not seat
    shape: ellipse
    box: [2, 2, 16, 16]
    fill: white
    stroke: ink
    stroke-width: 0.9
  - if: seat
    shape: path
    path: M1 1.5H5V4H8V1.5H12V4H15V1.5H19V7L17.5 8.5V17L19 20H1L2.5 17V8.5L1 7Z
    fill: oxblood
    stroke: white
    stroke-width: 0.6
    keep-ink: true
  - text: "{{ table_letter[group] }}"
    box: [0, "{{ 5 if seat else 3 }}", 20, 14]
    font: Nunito ExtraBold
    size: 11
    line-height: 1
    align: center
    valign: middle
    color: "{{ 'white' if seat else 'ink' }}"
    keep-ink: true
