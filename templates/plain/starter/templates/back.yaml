# No border: printers never put a back exactly behind its front.
size: poker
background: accent
layers:
  - {art: star, box: [55, 66, 70, 70]}
  - text: "{{ kit.title }}"
    box: [22, 144, 136, 56]
    font: display
    size: 22
    min-size: 10
    color: white
    align: center
