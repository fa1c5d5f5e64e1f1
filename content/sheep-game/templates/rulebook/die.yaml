# A die that shows `face`, to stand in a line of text.
size: "{{ side }}"
let:
  side: "{{ 20 if large_print else 11.5 if booklet else 13 }}"
  # Where each face has its pips, numbered like the keys of a telephone.
  faces: [[5], [3, 7], [3, 5, 7], [1, 3, 7, 9], [1, 3, 5, 7, 9], [1, 3, 4, 6, 7, 9]]
  pips: "{{ faces[face - 1] }}"
layers:
  # It is drawn 13 wide.
  - scale: "{{ side / 13 }}"
    layers:
      - {shape: rect, box: [0.5, 0.5, 12, 12], radius: 2.4, fill: white, stroke: ink, stroke-width: 0.8}
      - for: key in range(1, 10)
        if: key in pips
        step: [3, 3]
        columns: 3
        shape: ellipse
        box: [2.3, 2.3, 2.4, 2.4]
        fill: ink
        keep-ink: true
