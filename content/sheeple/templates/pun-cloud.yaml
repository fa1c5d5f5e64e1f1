# The cloud of wool behind a pun's picture: twelve puffs round an oval.
size: [140, 112]
layers:
  - shape: path
    path: >-
      M60 0 {% for n in range(1, 13) %} A17 17 0 0 1 {{ (60 * cos(n * 30)) | round(2) }} {{ (46 * sin(n * 30)) | round(2) }} {% endfor %} Z
    at: [70, 56]
    fill: lilac
