# A `picture` in a line of text, in a square of this `side`.
size: ["{{ side }}", "{{ side }}"]
layers:
  - {if: picture is picture, art: "{{ picture }}"}
  - {if: picture is not picture, text: "{{ picture }}", size: "{{ 0.8 * side }}", min-size: 6, line-height: 1, align: center, valign: middle, fine-print: true}
