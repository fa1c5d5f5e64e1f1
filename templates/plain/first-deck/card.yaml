# The front of each card. A box is [left, top, width, height], in points.
size: $size
background: white
layers:
  - {shape: rect, box: $band_box, fill: accent}
  - {art: $picture, box: $picture_box, fit: cover$picture_if}
  - {text: $title, box: $title_box, font: display, size: 16, min-size: 8, color: white, valign: middle}
  - {text: $stat, box: $stat_box, font: display, size: 16, min-size: 7, color: white, align: right, valign: middle}
  - {text: $text, box: $text_box, size: 11, min-size: 7}
