# The ranks in two columns, for a page too narrow for the staircase. `ranks` holds arms and names, highest first.
size: [340, auto]
layers:
  - fill: parchment
    stroke: gold
    stroke-width: 0.8
    radius: 4
    padding: [4, 4, 4, 12]
    row:
      - for: half in zip(range(1, 100), ranks) | slice(2)
        width: 1fr
        column:
          - for: place, rank in half
            height: 27
            padding: [1, 0]
            gap: 6
            valign: middle
            row:
              - {art: "arms/{{ rank | first }}", width: 25}
              - {text: "{{ place }}. {{ rank | last }}", size: 11, bold: true}
