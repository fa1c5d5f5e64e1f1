# The bus pulls up at the school.
size: [280, 110]
layers:
  - {art: scenery/school-bus, box: [0, 0, 122, 110], valign: bottom}
  - {art: scenery/school, box: [136, 0, 144, 110], valign: bottom}
