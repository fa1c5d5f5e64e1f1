# The cover. "room" and "room_height" are the page's size, so it stretches if you change that.
size: ["{{ room }}", "{{ room_height }}"]
background: sky
layers:
  # Each picture is placed by a share of the page: 0.3 is three tenths of the way across or down.
  - {art: cloud, recolor: {"#c2412d": sea}, box: ["{{ width * 0.05 }}", "{{ height * 0.29 }}", 100, 60]}
  - {art: cloud, recolor: {"#c2412d": sea}, box: ["{{ width * 0.7 }}", "{{ height * 0.62 }}", 85, 51]}
  - {art: kite, recolor: {"#c2412d": plum}, rotate: -30, box: ["{{ width * 0.1 }}", "{{ height * 0.57 }}", 62, 100]}
  - {art: kite, box: ["{{ width * 0.3 }}", "{{ height * 0.29 }}", "{{ width * 0.52 }}", "{{ height * 0.5 }}"]}
  # The hill runs 12 past the edges, into the bleed.
  - {shape: path, path: "M-12 {{ height - 58 }} Q{{ width / 2 }} {{ height - 130 }} {{ width + 12 }} {{ height - 68 }} V{{ height + 12 }} H-12 Z", fill: leaf}
  # The title stands at the top, and the facts at the bottom.
  - padding: [36, 24, 30]
    align: center
    valign: justify
    column:
      - height: 112
        valign: middle
        stack:
          - {text: "{{ kit.title }}", font: display, size: 66, min-size: 24, line-height: 1, color: accent}
          - {text: "{{ kit.subtitle }}", size: 18, min-size: 12, bold: true, color: sea}
      - text: "Rules · {{ game.players.least }}–{{ game.players.most }} players · {{ game.minutes }} minutes"
        height: 28
        size: 16
        bold: true
        color: white
        valign: middle
