# The colours of the boards.
colors:
  # Light ink pales every fill, so its spaces start from stronger ones.
  forward-space: "{{ '#ffc93c' if ink == 'light' else '#ffe48f' }}"
  back-space: "{{ '#d5361f' if ink == 'light' else '#fbd0c5' }}"
  face-space: "{{ '#6b4a9b' if ink == 'light' else '#ebe3f6' }}"
  odd-space: "{{ '#ffffff' if ink == 'light' else '#fff8e6' }}"
  even-space: "#ffffff"
  water: "#8fd0f0"
  shore: "#4a9fd0"
  wheat: "#f7dc82"
  straw: "#dcb04c"
  soil: "#cfa574"
  furrow: "#a97c4c"
  wood: "#7dbb6c"
  paving: "#e6e0d6"
  far-town: "#bcd3ea"
