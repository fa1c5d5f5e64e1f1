# Prints any record. Each column has the same place and size on every card, by its role.
# Its places are worked out here, because rows and columns make a large deck take twice as long.
size: "{{ card_size | default('poker') }}"
let:
  roles: "{{ part.columns }}"
  filled: "{{ card | filled | map(attribute='name') }}"
  heading: "{{ (roles.title + [''])[0] }}"
  title: "{{ card[heading] | spelt if heading in filled else '' }}"
  pictures: "{{ roles.picture | select('in', filled) }}"
  # With no backs, a flash card shows both of its sides. A question keeps its answer to itself.
  body: "{{ (roles.body + (roles.back if not (part.has_back or roles.is_question) else [])) | select('in', filled) }}"
  choices: "{{ card | choices(roles, number) }}"
  stats: "{{ roles.stats | select('in', filled) }}"
  # A name such as "text" or "definition" tells the reader nothing.
  unlabelled: [text, definition, meaning, description, translation, back]
  is_busy: "{{ roles.stats or roles.choices or roles.wrong or roles.picture }}"
  is_alone: "{{ not (body or roles.body or is_busy) }}"
  # How much taller than a poker card this one is.
  grown: "{{ height / 252 }}"

  # From the top: the title's band. A longer title gets smaller type in a taller band.
  title_size: "{{ 13 if title | length > 70 else 16 if title | length > 24 else 22 }}"
  band: "{{ 0 if not roles.title else grown * (92 if title_size == 13 else 42 if title_size == 22 and is_busy else 66) }}"

  # From the bottom: the footer, then rows of stats, which get lower if there are many.
  stats_across: "{{ 3 if stats | length < 13 else 4 }}"
  stat_rows: "{{ (stats | length / stats_across) | ceil }}"
  stat_height: "{{ min(27, 130 / max(stat_rows, 1)) }}"
  stats_top: "{{ height - (30 if roles.footer else 15) - stat_rows * stat_height }}"

  # Between them: the pictures take their share, the choices a line each, and the body the rest.
  picture_share: "{{ 0 if not pictures else 0.4 if choices else 0.55 if body else 1 }}"
  picture_height: "{{ (stats_top - band - 21) * picture_share }}"
  body_top: "{{ band + picture_height + 18 }}"
  choice_height: "{{ min(30 * grown, (stats_top - body_top - 2) / (choices | length + 1.5 * body | length or 1)) }}"
  choices_top: "{{ stats_top - choice_height * choices | length }}"
layers:
  - {shape: rect, box: [9, 9, "{{ width - 18 }}", "{{ height - 18 }}"], radius: 9, stroke: accent, stroke-width: 1.5}
  - box: [17, "{{ height - 30 }}", "{{ width - 34 }}", 18]
    size: 6.5
    min-size: 6
    line-height: 1
    color: muted
    align: center
    valign: bottom
    fine-print: true
    text: >-
      {%- for key in roles.footer if key in filled %}{{ ' · ' if not loop.first }}{{ key }}
      {{ card[key] | spelt }}{% endfor -%}

  - if: is_alone
    layers:
      - {shape: rect, box: [13, 13, "{{ width - 26 }}", 26], radius: 6, fill: tint}
      - {shape: rect, box: ["{{ width / 2 - 18 }}", 24, 36, 4], radius: 2, fill: accent}
      - text: "{{ title }}"
        box: [18, 42, "{{ width - 36 }}", "{{ height - 74 }}"]
        font: display
        size: 24
        min-size: 6
        line-height: 1.2
        align: center
        valign: middle
        balance: true

  - if: not is_alone
    layers:
      - {if: band, shape: rect, box: [13, 13, "{{ width - 26 }}", "{{ band }}"], radius: 6, fill: tint}
      - text: "{{ title }}"
        box: [18, 15, "{{ width - 36 }}", "{{ band - 4 }}"]
        font: display
        size: "{{ title_size }}"
        min-size: 6
        line-height: 1.15
        color: accent
        align: center
        valign: middle
        balance: true
      - for: key in pictures
        let:
          wide: "{{ (width - 30) / pictures | length }}"
          frame: "{{ [17 + loop.index0 * wide, band + 18, wide - 4, picture_height - 2] }}"
        layers:
          - {if: "card[key] is picture", art: "{{ card[key] }}", box: "{{ frame }}"}
          - if: card[key] is not picture
            text: "{{ card[key] }}"
            box: "{{ frame }}"
            size: "{{ max(0.7 * min(wide, picture_height), 6) }}"
            min-size: 6
            line-height: 1.1
            align: center
            valign: middle
      - box: [19, "{{ body_top }}", "{{ width - 38 }}", "{{ choices_top - body_top - 3 }}"]
        align: center
        valign: middle
        line-height: 1.2
        min-size: 6
        stack:
          # Each column gives two texts: its name, then its value.
          - for: n in range(2 * body | length)
            let: {key: "{{ body[n // 2] }}", is_label: "{{ n is even }}"}
            if: not (is_label and (key is named(unlabelled) or key.startswith('column ')))
            text: "{{ key if is_label else card[key] | spelt }}"
            size: "{{ 7.5 if is_label else min(title_size - 2, 16 if key == (roles.body + roles.back)[0] else 11) }}"
            bold: "{{ is_label }}"
            color: "{{ 'accent' if is_label else 'ink' }}"
            gap: "{{ 9 if is_label else 2 }}"
            fine-print: "{{ is_label }}"
            balance: true
      - for: choice in choices
        step: [0, "{{ choice_height }}"]
        at: [16, "{{ choices_top }}"]
        let: {high: "{{ choice_height - 3 }}"}
        layers:
          - {shape: rect, box: [0, 0, "{{ width - 32 }}", "{{ high }}"], radius: 5, stroke: line, stroke-width: 0.75}
          - text: "{{ choice.label }}"
            box: [3, 0, 17, "{{ high }}"]
            size: 11
            min-size: 6
            line-height: 1
            bold: true
            color: accent
            align: center
            valign: middle
          - text: "{{ choice.text | spelt }}"
            box: [22, 1, "{{ width - 57 }}", "{{ high - 2 }}"]
            size: 11
            min-size: 6
            line-height: 1.05
            valign: middle
            same-size: choices
      - for: key in stats
        let: {wide: "{{ (width - 30) / stats_across }}"}
        columns: "{{ stats_across }}"
        step: ["{{ wide }}", "{{ stat_height }}"]
        at: [15, "{{ stats_top }}"]
        layers:
          - {shape: rect, box: [1, 1, "{{ wide - 2 }}", "{{ stat_height - 2 }}"], radius: 4, stroke: line, stroke-width: 0.6}
          - box: [2, 1, "{{ wide - 4 }}", "{{ stat_height - 2 }}"]
            align: center
            valign: middle
            line-height: 1
            min-size: 6
            stack:
              - {text: "{{ key }}", size: 6.5, color: muted, fine-print: true}
              - {text: "{{ card[key] | spelt }}", size: 11, bold: true}
