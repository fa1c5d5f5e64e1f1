# One `sign` of the map's key.
size: [24, 22]
layers:
  - {if: "sign in ['seat', 'held']", include: map/badge, let: {group: 1, seat: "{{ sign == 'seat' }}"}, box: [2, 1, 20, 20]}
  - if: sign == 'free'
    layers:
      - {shape: ellipse, box: [1.5, 0.5, 21, 21], fill: light-gold, stroke: ink, stroke-width: 0.7}
      - {art: icons/castle, box: [4.5, 2.5, 15, 15]}
  - {if: sign == 'link', shape: line, box: [1, 11, 22, 0], stroke: oxblood, stroke-width: 2, dash: [4, 4]}
  - if: sign in ['empty', 'shire']
    shape: rect
    box: [0, 2, 24, 18]
    fill: "{{ 'empty-land' if sign == 'empty' else 'land-2' }}"
    stroke: ink
    stroke-width: 0.9
  - {if: "sign == 'empty' and ink == 'bw'", include: map/vacant, box: [4, 3, 16, 16]}
