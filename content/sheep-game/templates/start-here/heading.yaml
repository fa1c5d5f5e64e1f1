# The head of the start-here page: a `title`, a `line` below it, and the `total` of sheets with its `unit`.
size: ["{{ room }}", "{{ 84 if large_print else 54 }}"]
let:
  box_width: "{{ 164 if large_print else 116 }}"
  left: "{{ width - box_width }}"
  small: "{{ 16 if large_print else 10.5 }}"
layers:
  - {art: arms/moderator, box: [0, 0, 46, 54]}
  - {text: "{{ title }}", box: [56, 0, "{{ left - 60 }}", 36], font: title, size: 34, min-size: 16, line-height: 1, color: oxblood, valign: middle}
  - {text: "{{ line }}", box: [56, 37, "{{ left - 60 }}", "{{ height - 37 }}"], size: "{{ 16 if large_print else 13 }}", min-size: "{{ small }}", italic: true, color: muted}
  - {include: map/panel, box: ["{{ left }}", 1, "{{ box_width - 1 }}", "{{ height - 2 }}"]}
  - box: ["{{ left + 6 }}", 4, "{{ box_width - 13 }}", "{{ height - 10 }}"]
    align: center
    valign: middle
    line-height: 1
    stack:
      - {text: "{{ total }}", font: display, size: 23, color: oxblood}
      - {text: "{{ unit }}", size: "{{ small }}"}
