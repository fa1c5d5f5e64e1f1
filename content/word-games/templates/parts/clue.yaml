# A `clue` with its `picture`, beside it in a wide room and above it in a tall one, and any `example`.
size: ["{{ room }}", "{{ room_height }}"]
let:
  letters: "{{ clue | length }}"
  # A list of short clues, such as sums or translations, prints large. So does a lone sign or emoji.
  boost: "{{ 2.3 if letters <= 3 else 1.15 if kind == 'wordy' and letters <= 60 else 1 if longest_clue > 50 else 1.6 if letters <= 12 else 1.2 }}"
  beside: "{{ width > 1.5 * height }}"
  share: "{{ 0 if not picture else 1 if not clue else 0.15 if letters > 150 else 0.2 if letters > 110 else 0.3 if letters > 30 else 0.45 }}"
  frame: "{{ [0, 0, width * share, height] if beside else [0, 0, width, height * share] }}"
  rest: >-
    {{ [0, 0, width, height] if not picture else [frame[2] + 4, 0, width - frame[2] - 4, height] if beside
    else [0, frame[3] + 2, width, height - frame[3] - 2] }}
layers:
  - {if: picture is picture, art: "{{ picture }}", box: "{{ frame }}"}
  - if: picture and picture is not picture
    text: "{{ picture }}"
    box: "{{ frame }}"
    size: "{{ max(min(frame[2], frame[3]) * 0.75, 9) }}"
    min-size: 8
    line-height: 1.1
    align: center
    valign: middle
    fine-print: true
  - if: clue
    box: "{{ rest }}"
    align: center
    valign: middle
    balance: true
    line-height: 1.15
    min-size: "{{ least_type }}"
    stack:
      - text: "{{ clue }}"
        bold: "{{ longest_clue <= 30 or example != '' }}"
        size: "{{ max(least_type, (1.35 if large_print else 1) * largest * boost) }}"
      - text: "{{ example }}"
        size: "{{ 17 if large_print else 11.5 }}"
        italic: "{{ not large_print }}"
        color: muted
        gap: 6
