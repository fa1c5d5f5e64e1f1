size: ["{{ room }}", "{{ room_height }}"]
layers:
  # In large print the number grows downwards, so that it takes no room from the text.
  - if: page.count > 1
    padding: "{{ 12 if large_print else 20 }}"
    valign: bottom
    column:
      - text: "{{ page.number }}"
        height: "{{ 20 if large_print else 12 }}"
        size: "{{ 16 if large_print else 9 }}"
        color: muted
        align: center
        valign: top
        fine-print: true
