# A few real tiles, from a list of "spots" in examples.yaml. They are "across" millimetres wide.
size: ["{{ across }}", 84]
unit: mm
layers:
  - for: spot in spots
    at: ["{{ 62.5 + 41 * (spot.q + spot.r / 2) }}", "{{ 36.5 + 35.5 * spot.r }}"]
    layers:
      - {include: tile, let: {card: "{{ lands | lookup(spot.land, 'land') }}"}, box: [0, 0, 40, 46.2]}
      - {if: spot.lit | default(false), shape: hex, box: [0, 0, 40, 46.2], stroke: rust, stroke-width: 2}
      - {if: card.symbol, include: flag, let: {card: {symbol: "{{ spot.flag | default('') }}"}}, box: [10, 6.5, 20, 20], shadow: [0, 1, 2]}
