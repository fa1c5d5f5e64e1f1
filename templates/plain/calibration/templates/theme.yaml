styles:
  sheet: {landscape: "{{ settings.landscape }}"}
