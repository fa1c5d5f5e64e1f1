# The cloud of wool behind a pun's picture: twelve puffs round an oval.
size: [140, 112]
layers:
  - shape: path
    path: >-
      M130 56 A17 17 0 0 1 122 79 A17 17 0 0 1 100 95.8 A17 17 0 0 1 70 102 A17 17 0 0 1 40 95.8 A17 17 0 0 1 18 79 A17 17 0 0 1 10 56 A17 17 0 0 1 18
      33 A17 17 0 0 1 40 16.2 A17 17 0 0 1 70 10 A17 17 0 0 1 100 16.2 A17 17 0 0 1 122 33 A17 17 0 0 1 130 56 Z
    fill: lilac
