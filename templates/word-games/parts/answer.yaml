# The `answer`, as large as its room allows.
size: ["{{ room }}", "{{ room_height }}"]
layers:
  - text: "{{ answer }}"
    font: heavy
    size: "{{ (1.3 if large_print else 1) * (largest * 1.4 if answer | length <= 4 and longest_answer <= 4 else largest if answer | length <= 24 else largest * 0.75) }}"
    min-size: "{{ least_type }}"
    line-height: 1.12
    align: center
    valign: middle
    balance: true
