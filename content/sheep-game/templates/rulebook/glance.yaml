# The rulebook's back. `steps` holds each of turn_steps, with a reminder of what to do.
size: ["{{ room }}", "{{ room_height }}"]
let:
  # It only repeats a chapter, so a small page need not keep it to large print.
  is_small: "{{ width < 500 or height < 660 }}"
layers:
  - include: rulebook/frame
  - {padding: [50, 47.5], row: [{include: rulebook/glance-steps, width: 1fr}]}
