# One call: what is `asked`, as words and a picture. With what is `found`, it is the slide of the answer.
size: ["{{ room }}", "{{ room_height }}"]
layers:
  - {include: slides/frame, let: {id: bingo, tag: "{{ labels.call }} {{ call }}"}}
  - padding: [84, 40, 26]
    gap: 16
    column:
      - {include: slides/clue, height: 2fr, let: {clue: "{{ asked[0] }}", picture: "{{ asked[1] }}"}}
      - if: found
        height: "{{ '2fr' if longest_clue > 120 and not picture_bingo else '3fr' }}"
        stroke: red
        stroke-width: 5
        radius: 24
        padding: [10, 24]
        column:
          - {include: slides/clue, let: {clue: "{{ found[0] }}", picture: "{{ found[1] }}"}}
