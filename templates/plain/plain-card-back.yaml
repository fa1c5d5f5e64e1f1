# The answer to a plain card. It has no border, which would show any drift of the printer.
size: "{{ card_size | default('poker') }}"
let:
  roles: "{{ part.columns }}"
  keys: "{{ roles.back | select('in', card | filled | map(attribute='name')) }}"
  # The choice that the answer names, by its letter or by its words.
  right: "{{ card | choices(roles, number) | selectattr('is_right') | list }}"
layers:
  - {shape: rect, box: ["{{ width / 2 - 18 }}", 24, 36, 4], radius: 2, fill: line}
  - box: [20, 38, "{{ width - 40 }}", "{{ height - 66 }}"]
    size: 17
    min-size: 6
    line-height: 1.25
    align: center
    valign: middle
    balance: true
    stack:
      - {for: choice in right, text: "{{ choice.label }}. {{ choice.text | spelt }}", gap: 8}
      # Each column gives two texts: its name, then its value.
      - for: n in range(2 * keys | length)
        let:
          key: "{{ keys[n // 2] }}"
          is_label: "{{ n is even }}"
          is_main: "{{ key in roles.answer }}"
        if: not (is_label and (is_main or key.startswith('column ')) or right and is_main)
        text: "{{ key if is_label else card[key] | spelt }}"
        size: "{{ 7.5 if is_label else 17 if is_main else 11 }}"
        bold: "{{ is_label }}"
        color: "{{ 'accent' if is_label else 'ink' }}"
        gap: "{{ 10 if is_label else 8 if is_main else 1 }}"
        fine-print: "{{ is_label }}"
