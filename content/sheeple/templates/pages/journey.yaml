# The way from school to university, as a frieze.
size: [512, 118]
layers:
  - {shape: rect, box: [0, 106, 512, 12], radius: 6, fill: grass, stroke: "{{ 'none' if ink == 'color' else 'tuft' }}", stroke-width: 0.7}
  - {art: scenery/school, box: [2, 18, 120, 94]}
  - {art: scenery/sheep-grazing, box: [126, 78, 62, 34]}
  - {art: scenery/sheep-jumping, box: [192, 52, 62, 60]}
  - {art: scenery/sheep-cycling, box: [258, 48, 62, 64]}
  - {art: characters/gentleman, box: [318, 34, 58, 78]}
  - {art: scenery/university, box: [374, 6, 138, 106]}
  - {art: scenery/cloud, box: [136, 16, 52, 24]}
  - {art: scenery/birds, box: [236, 8, 60, 27]}
