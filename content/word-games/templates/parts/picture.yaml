# A clue's `picture`: a file, or an emoji as large as its room.
size: ["{{ room }}", "{{ room_height }}"]
layers:
  - {if: picture is picture, art: "{{ picture }}"}
  - if: picture is not picture
    text: "{{ picture }}"
    size: "{{ max(min(width, height) * 0.75, 9) }}"
    min-size: 8
    line-height: 1.1
    align: center
    valign: middle
    fine-print: true
