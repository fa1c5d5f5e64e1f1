# Behind each page of the rulebook.
size: ["{{ room }}", "{{ room_height }}"]
layers:
  - at: ["{{ width / 2 }}", "{{ height - (28 if large_print else 32) }}"]
    scale: "{{ 1.5 if large_print else 1 }}"
    layers:
      - {shape: hex-flat, box: [-10, -8.5, 20, 17.3], fill: pine}
      - {text: "{{ page.number }}", box: [-9, -9, 18, 18.5], size: "{{ 11 if large_print else 8.5 }}", bold: true, color: cream, align: center, valign: middle}
