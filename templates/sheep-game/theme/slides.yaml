styles:
  slides: {size: 26, margin: [30, 44, 30], decoration: none}
  record: {size: 10.5, margin: [36, 40, 48]}
