size: $size
background: accent
layers:
  - {text: "{{ kit.title }}", box: $back_box, font: display, size: 24, min-size: 8, color: white, align: center, valign: middle}
