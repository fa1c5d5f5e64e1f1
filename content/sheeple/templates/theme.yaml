# The colours and fonts of SHEEPLE.
colors:
  ink: "#2b2a3d"
  blue: "#0072b2"
  red: "#d5361f"
  green: "#2e7d4f"
  purple: "#6b4a9b"
  yellow: "#ffc93c"
  grass: "#bfe3a0"
  sky: "#d5eef9"
  cream: "#fff8e6"
  lilac: "#ebe3f6"
  blush: "#fbd0c5"
  accent: "#2e7d4f"
  muted: "#5f5e70"
  line: "#b9bac6"
  tint: "#eef7e8"
  green-wool: "#4b9668"
  purple-wool: "#7d5fac"
  butter: "#ffe48f"
  sand: "#e9cf9a"
  far-hill: "#b3dcc6"
  meadow: "#d3ecb4"
  pasture: "#a9d888"
  tuft: "#86c06c"
icons:
  house: {art: icons/house, alt: (house rule)}
  blue-dot: {art: icons/blue-dot, alt: (blue)}
  red-dot: {art: icons/red-dot, alt: (red)}
fonts:
  body: Nunito
  heavy: Nunito ExtraBold
  display: Baloo 2 ExtraBold
