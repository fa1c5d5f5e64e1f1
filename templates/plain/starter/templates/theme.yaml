# Colours and fonts that layouts and documents call by name.
colors:
  accent: "#1d5c7a"
fonts:
  body: Nunito
  display: Baloo 2 ExtraBold
