# Prints any record. Each column has the same place and size on every card, by its role.
size: poker
let:
  roles: "{{ part.columns }}"
  filled: "{{ card | filled | map(attribute='name') }}"
  heading: "{{ (roles.title + [''])[0] }}"
  title: "{{ card[heading] | leaves | join(', ') if heading in filled else '' }}"
  body: "{{ (roles.body + (roles.back if not part.has_back else [])) | select('in', filled) }}"
  choices: "{{ roles.choices | select('in', filled) }}"
  stats: "{{ roles.stats | select('in', filled) }}"
  # A name such as "text" or "definition" tells the reader nothing.
  unlabelled: [text, definition, meaning, description, translation, back]
  is_alone: "{{ not (body or roles.body or roles.choices or roles.stats) }}"
  title_size: "{{ 13 if title | length > 70 else 16 if title | length > 24 else 22 }}"
  across: "{{ 3 if stats | length < 13 else 4 }}"
  rows: "{{ (stats | length / across) | ceil }}"
  row: "{{ min(27, 130 / max(rows, 1)) }}"
  band: "{{ 92 if title | length > 70 else 66 if title | length > 24 or not (roles.stats or roles.choices) else 42 }}"
  foot: "{{ (222 if roles.footer else 237) - rows * row }}"
  choice_height: "{{ min(30, (foot - band - 20) / (choices | length + 1.5 * body | length or 1)) }}"
  choices_top: "{{ foot - choice_height * choices | length }}"
layers:
  - {shape: rect, box: [9, 9, 162, 234], radius: 9, stroke: accent, stroke-width: 1.5}
  - box: [17, 222, 146, 18]
    size: 6.5
    min-size: 6
    line-height: 1
    color: muted
    align: center
    valign: bottom
    fine-print: true
    text: >-
      {%- for key in roles.footer if key in filled %}{{ ' · ' if not loop.first }}{{ key }}
      {{ card[key] | leaves | join(', ') }}{% endfor -%}

  - if: is_alone
    layers:
      - {shape: rect, box: [13, 13, 154, 26], radius: 6, fill: tint}
      - {shape: rect, box: [72, 24, 36, 4], radius: 2, fill: accent}
      - text: "{{ title }}"
        box: [18, 42, 144, 178]
        font: display
        size: 24
        min-size: 6
        line-height: 1.2
        align: center
        valign: middle
        balance: true

  - if: not is_alone
    layers:
      - {shape: rect, box: [13, 13, 154, "{{ band }}"], radius: 6, fill: tint}
      - text: "{{ title }}"
        box: [18, 15, 144, "{{ band - 4 }}"]
        font: display
        size: "{{ title_size }}"
        min-size: 6
        line-height: 1.15
        color: accent
        align: center
        valign: middle
        balance: true
      - box: [19, "{{ band + 18 }}", 142, "{{ choices_top - band - 21 }}"]
        align: center
        valign: middle
        line-height: 1.2
        min-size: 6
        stack:
          - for: n in range(2 * body | length)
            let: {key: "{{ body[n // 2] }}", is_label: "{{ n is even }}"}
            if: not (is_label and (key is named(unlabelled) or key.startswith('column ')))
            text: "{{ key if is_label else card[key] | leaves | join(', ') }}"
            size: "{{ 7.5 if is_label else min(title_size - 2, 16 if key == (roles.body + roles.back)[0] else 11) }}"
            bold: "{{ is_label }}"
            color: "{{ 'accent' if is_label else 'ink' }}"
            gap: "{{ 9 if is_label else 2 }}"
            fine-print: "{{ is_label }}"
            balance: true
      - for: key in choices
        step: [0, "{{ choice_height }}"]
        at: [16, "{{ choices_top }}"]
        let: {high: "{{ choice_height - 3 }}"}
        layers:
          - {shape: rect, box: [0, 0, 148, "{{ high }}"], radius: 5, stroke: line, stroke-width: 0.75}
          - text: "{{ key[-1] | upper }}"
            box: [3, 0, 17, "{{ high }}"]
            size: 11
            min-size: 6
            line-height: 1
            bold: true
            color: accent
            align: center
            valign: middle
          - text: "{{ card[key] | leaves | join(', ') }}"
            box: [22, 1, 123, "{{ high - 2 }}"]
            size: 11
            min-size: 6
            line-height: 1.05
            valign: middle
            same-size: choices
      - for: key in stats
        let: {wide: "{{ 150 / across }}"}
        columns: "{{ across }}"
        step: ["{{ wide }}", "{{ row }}"]
        at: [15, "{{ foot }}"]
        layers:
          - {shape: rect, box: [1, 1, "{{ wide - 2 }}", "{{ row - 2 }}"], radius: 4, stroke: line, stroke-width: 0.6}
          - box: [2, 1, "{{ wide - 4 }}", "{{ row - 2 }}"]
            align: center
            valign: middle
            line-height: 1
            min-size: 6
            stack:
              - {text: "{{ key }}", size: 6.5, color: muted, fine-print: true}
              - {text: "{{ card[key] | leaves | join(', ') }}", size: 11, bold: true}
