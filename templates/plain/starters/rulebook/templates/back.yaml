# No border: printers never put a back exactly behind its front.
size: poker
background: sea
layers:
  - {art: kite, box: [45, 40, 90, 120]}
  - {text: "{{ kit.title }}", box: [20, 170, 140, 40], font: display, size: 28, min-size: 12, color: white, align: center, valign: middle}
