# The card's points, on a star.
size: [32, 32]
layers:
  - if: card.points | default('') | string
    layers:
      - shape: path
        path: M16 0 L21.6 9.3 L32 11.7 L25 19.8 L25.9 30.5 L16 26.3 L6.1 30.5 L7 19.8 L0 11.7 L10.4 9.3 Z
        fill: brass
        stroke: night
        stroke-width: 0.7
        shadow: [0, 1, 2]
      - {text: "{{ card.points }}", box: [8, 9, 16, 16], font: Nunito ExtraBold, size: 13, min-size: 7, line-height: 1, align: center, valign: middle}
