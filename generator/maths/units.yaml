# Under a letter or a sum: how many of it each unit is, with the unit's spellings.
# A spelling of three letters or more may end in an s.
m:
  0.001: [mm, millimetre, millimeter]
  0.01: [cm, centimetre, centimeter]
  1: [metre, meter]
  1000: [km, kilometre, kilometer]
  0.0254: [inch, inches]
  0.3048: [ft, foot, feet]
  0.9144: [yd, yard]
  1609.344: [mi, mile]
m**3:
  0.000001: [ml, millilitre, milliliter]
  0.00001: [cl]
  0.001: [l, litre, liter]
g:
  0.001: [mg, milligram]
  1: [gram]
  1000: [kg, kilogram]
  1000000: [tonne]
  28.349523125: [oz, ounce]
  453.59237: [lb, lbs, pound]
s:
  1: [sec, second]
  60: [min, minute]
  3600: [h, hr, hrs, hour]
  86400: [day]
  604800: [week]
  1209600: [fortnight]
# A month is no fixed number of days, so it is counted in a letter that no sum uses.
μ:
  1: [month]
  12: [year]
  120: [decade]
  1200: [century, centuries]
p:
  1: [penny, pence]
  100: [sterling]
c:
  1: [cent]
  100: [dollar]
ε:
  1: [eurocent]
  100: [euro]
