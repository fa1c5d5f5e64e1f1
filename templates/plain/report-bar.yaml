size: ["{{ room * 0.58 }}", 9]
layers:
  - {if: share, shape: rect, box: [0, 0.5, "{{ max(share * width, 1) }}", 8], radius: 1.5, fill: accent}
