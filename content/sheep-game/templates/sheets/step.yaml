# A step's picture and name, as the mat heads it. Reads step and its position, from 0.
size: ["{{ room }}", 30]
layers:
  - gap: 5
    valign: middle
    row:
      - art: "icons/{{ step.picture }}"
      - {text: "{{ position + 1 }} {{ step.name }}", font: display, size: 19, min-size: 14, line-height: 1, color: "step-{{ position % 4 }}"}
