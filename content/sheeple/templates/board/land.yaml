# The sky, the hills and the fields behind the road.
size: [1440, 1036]
layers:
  - box: [0, 0, 1440, 1036]
    mirror: "{{ side == 'left' }}"
    layers:
      - {art: scenery/sun, box: [1338, 14, 86, 86]}
      - {art: scenery/cloud, box: [1196, 26, 100, 47]}
      - for: colour, edge in [
          ['far-hill', 'M-12 250 C90 200 170 215 260 255 S430 235 520 240 S680 285 790 240 S980 215 1080 235 S1330 150 1452 190'],
          ['meadow', 'M-12 300 C120 255 240 275 380 296 S640 270 780 285 S1020 285 1120 255 S1350 215 1452 250'],
          ['grass', 'M-12 560 C160 490 330 520 500 570 S850 520 1020 545 S1300 600 1452 530'],
          ['pasture', 'M-12 760 C150 700 300 740 480 790 S820 770 980 790 S1290 830 1452 770']]
        if: ink == 'color' or loop.index < 3
        shape: path
        path: "{{ edge }} {{ 'V1048 H-12 Z' if ink == 'color' else '' }}"
        fill: "{{ colour if ink == 'color' else 'none' }}"
        stroke: "{{ {'color': 'none', 'light': 'tuft', 'bw': 'ink'}[ink] }}"
        stroke-width: 1
      - {art: scenery/birds, box: [1044, 186, 76, 34]}
  - {if: ink != 'bw', scatter: [scenery/tuft], box: [8, 302, 1424, 726], size: 10, gap: 50, count: 110}
