# A step's picture and name, as the mat heads it. Reads step and its position, from 0.
size: ["{{ room }}", 30]
layers:
  - {art: "icons/{{ step.picture }}", box: [0, 0, 30, 30]}
  - text: "{{ position + 1 }} {{ step.name }}"
    box: [35, 0, "{{ width - 35 }}", 30]
    font: display
    size: 19
    min-size: 14
    line-height: 1
    color: "step-{{ position % 4 }}"
    valign: middle
