# One turn of a child's sheet, filled in. `written` holds what goes in each box of turn_steps, in order.
size: ["{{ max(room, 290) }}", "{{ 204 if room < 450 else 132 }}"]
let:
  is_narrow: "{{ width < 450 }}"
  # On a narrow page the last step goes below the others.
  lines: "{{ [turn_steps[:-1], turn_steps[-1:]] if is_narrow else [turn_steps] }}"
  boxes: "{{ turn_steps | at('boxes') }}"
layers:
  - padding: 0.6
    gap: 5
    column:
      - for: line in lines
        height: 1fr
        gap: 4
        row:
          - for: step in line
            let:
              tone: "step-{{ turn_steps.index(step) % 4 }}"
              # Each box has one share of the width, and a box for words has one and a half more.
              shares: "{{ step.boxes | length + 1.5 * step.boxes | selectattr('words') | length }}"
            width: "{{ shares }}fr"
            include: rulebook/row-step
