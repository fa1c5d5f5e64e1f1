# Changes to the theme "frames". A keyword is styled wherever a card's text has it.
keywords:
  Build: {color: full-art, bold: true}
  Score: {color: poster, bold: true}
