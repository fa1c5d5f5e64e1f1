# The head of the rulebook's first page of text.
size: ["{{ room }}", "{{ room * 0.3125 }}"]
radius: 8
layers:
  - {art: panorama, fit: cover}
