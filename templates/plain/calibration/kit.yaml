# The sheet that `woolpress calibrate` makes.
format: 2
title: Woolpress
settings:
  landscape: {type: boolean, default: no}
parts:
  calibration:
    kind: document
    body: calibration.md
    style: sheet
    two-sided: true
