# A `clue` with its `picture`, beside it in a wide room and above it in a tall one, and any `example`.
# It starts from the size `largest` times its card's `growth`.
size: ["{{ room }}", "{{ room_height }}"]
let:
  letters: "{{ clue | as_seen | length }}"
  # A list of short clues, such as sums or translations, prints large. So does a lone sign or emoji.
  boost: "{{ 1.7 if has_sums and letters <= 14 else 2.3 if letters <= 3 else 1.15 if kind == 'wordy' and letters <= 60 else 1 if longest_clue > 50 else 1.6 if letters <= 12 else 1.2 }}"
  # The longer the clue, the less is left for its picture.
  share: "{{ '100%' if not clue else '15%' if letters > 150 else '20%' if letters > 110 else '30%' if letters > 30 else '45%' }}"
layers:
  - if: width > 1.5 * height
    gap: 4
    row:
      - {if: picture, include: parts/picture, width: "{{ share }}"}
      - &words
        if: clue
        width: 1fr
        height: 1fr
        align: center
        valign: middle
        balance: true
        line-height: 1.15
        min-size: 9
        stack:
          - text: "{{ clue }}"
            bold: "{{ longest_clue <= 30 or example != '' }}"
            size: "{{ growth * largest * boost }}"
          - {text: "{{ example }}", size: 11.5, italic: true, color: muted, gap: 6}
  - if: width <= 1.5 * height
    gap: 2
    column:
      - {if: picture, include: parts/picture, height: "{{ share }}"}
      - *words
