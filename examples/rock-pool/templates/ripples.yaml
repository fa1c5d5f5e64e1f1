# Rows of waves for the backs. They overrun every edge, so they fill the bleed.
size: ["{{ room }}", "{{ room_height }}"]
layers:
  - for: row in range(16)
    step: [0, 18]
    shape: path
    path: "M{{ -15 - row % 2 * 15 }} -9 {% for wave in range(8) %} q15 14 30 0 {% endfor %}"
    stroke: white
    stroke-width: 1.5
    opacity: 0.3
