# Colours and fonts that layouts and documents call by name.
colors:
  ink: "#16323f"
  accent: "#12657f"
  water: "#8fd6e0"
  tint: "#e3f5f7"
  sand: "#fbebc8"
  coral: "#d9482f"
fonts:
  body: Nunito
  display: Baloo 2 ExtraBold

# How rules.md looks. An empty decoration leaves off the page number.
styles:
  page: {size: 10.5, line-height: 1.28, margin: [36, 42, 32], decoration: ""}
  h2: {size: 17, color: coral, before: 9, after: 2}
  example: {fill: tint, radius: 10, padding: [8, 12], before: 8, after: 6}
  columns: {before: 12}
  # Stripes fade when ink is spared, so lines part the rows instead.
  table: {stripe: tint, rule: "{{ 'none' if ink == 'color' else 'line' }}", stretch: 26}
  th: {color: accent}
