# The `answer`, as large as its room allows, from the size `largest` times its card's `growth`.
size: ["{{ room }}", "{{ room_height }}"]
let:
  letters: "{{ answer | as_seen | length }}"
  wanted: "{{ growth * largest * (1.4 if longest_answer <= (8 if has_sums else 4) else 1 if letters <= 24 else 0.75) }}"
  # A Japanese or Chinese word could break anywhere, so it is made small enough for one line.
  whole: "{{ 0.92 * width / letters if letters <= 10 and answer | max >= wide[0] else wanted }}"
layers:
  - text: "{{ answer }}"
    font: "{{ 'heavy' if letters <= 90 else 'body' }}"
    size: "{{ max(9, min(wanted, whole)) }}"
    min-size: 9
    line-height: 1.12
    align: center
    valign: middle
    balance: true
