# Behind a study list: the line to fold on, down the middle of the paper.
size: ["{{ room }}", "{{ room_height }}"]
layers:
  - {shape: line, box: ["{{ width / 2 }}", 16, 0, "{{ height - 56 }}"], stroke: muted, stroke-width: 0.8, dash: [5, 4]}
  - {include: pages/footer}
