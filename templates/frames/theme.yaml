# Card frames for any game: full-art, window, poster and back. Each lists its columns at its top.
colors:
  ink: "#1d2b3a"
  night: "#1d2b3a"
  cream: "#f6eed9"
  gold: "#e3a93a"
  muted: "#55606f"
  # For lines and symbols on a dark ground, which the light and bw inks turn pale.
  edge: "{{ '#f6eed9' if ink == 'color' else '#1d2b3a' }}"
  brass: "linear-gradient(160deg, #f8dc8c, #e3a93a 55%, #c9861f)"
  # Each frame has a colour of its own name. A card's "color" column comes before it.
  full-art: "#a8482a"
  window: "#24688a"
  poster: "#2f6b4f"
fonts:
  body: Nunito
  display: Alegreya Bold
  flavor: Alegreya
# Any symbol of art/symbols.svg can be named here, and then written in a card's text as :star:.
icons:
  star: {art: "symbols#star", recolor: "#bd7a14"}
  coin: {art: "symbols#coin", recolor: "#24688a"}
  card: {art: "symbols#card", recolor: text}
  arrow: {art: "symbols#arrow", recolor: text}
