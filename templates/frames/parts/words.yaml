# The rules text and the flavour, which shrink together.
size: [146, 58]
layers:
  - valign: middle
    stack:
      - {text: "{{ card.text | default('') }}", markdown: true, size: 8.5, min-size: 7, line-height: 1.2}
      - {text: "{{ card.flavor | default('') }}", markdown: true, font: flavor, italic: true, size: 7.8, min-size: 6.4, line-height: 1.05, color: muted, align: center, balance: true, gap: 3, fine-print: true}
