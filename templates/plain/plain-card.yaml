# Prints any record. Its best column is the title, long values follow, and short ones are tiles.
size: poker
let:
  keys: "{{ card | reject('named', ['copies', 'count', 'qty', 'quantity']) }}"
  heading: >-
    {{ (keys | select('named', ['title', 'name'])
      + keys | select('named', ['term', 'word', 'question', 'prompt', 'category'])
      + keys | reject('named', ['id', 'no', 'no.', 'number', 'numbers', '#'])
      + keys + [''])[0] }}
  title: "{{ card[heading] | leaves | join(', ') if heading else '' }}"
  filled: "{{ card | filled | rejectattr('name', 'eq', heading) | selectattr('name', 'in', keys) }}"
  few: "{{ filled | length < 3 }}"
  short: "{{ [] if few else filled | selectattr('length', 'le', 9) | selectattr('name', 'shorter', 12) }}"
  long: "{{ filled if few else filled | reject('in', short) }}"
  across: "{{ 3 if short | length < 13 else 4 }}"
  rows: "{{ (short | length / across) | ceil }}"
  row: "{{ min(27, 130 / max(rows, 1)) }}"
  band: "{{ 84 if title | length > 70 else 62 if title | length > 24 or few else 42 }}"
  foot: "{{ 226 - rows * row }}"
layers:
  - {shape: rect, box: [9, 9, 162, 234], radius: 9, stroke: accent, stroke-width: 1.5}
  - text: "{{ kit.title }}"
    box: [17, 230, 146, 9]
    align: center
    size: 6.5
    min-size: 6
    color: muted
    fine-print: true
    if: kit.title | length < 27

  - if: not filled
    layers:
      - {shape: rect, box: [72, 22, 36, 4], radius: 2, fill: accent}
      - text: "{{ title }}"
        box: [18, 32, 144, 188]
        font: display
        size: 24
        min-size: 6.5
        line-height: 1.15
        align: center
        valign: middle
        balance: true

  - if: filled
    layers:
      - {shape: rect, box: [13, 13, 154, "{{ band }}"], radius: 6, fill: tint}
      - box: [18, 15, 144, "{{ band - 4 }}"]
        align: center
        valign: middle
        line-height: 1.1
        stack:
          - if: heading is not named(['title', 'name', 'text'])
            text: "{{ heading }}"
            size: 7
            min-size: 6
            color: muted
            fine-print: true
          - {text: "{{ title }}", font: display, size: 19, min-size: 6, color: accent, balance: true, gap: 1}
      - box: [19, "{{ band + 18 }}", 142, "{{ foot - band - 21 }}"]
        align: center
        valign: middle
        line-height: 1.15
        stack:
          - for: n in range(2 * long | length)
            let: {entry: "{{ long[n // 2] }}", is_name: "{{ n is even }}"}
            text: "{{ entry.name if is_name else card[entry.name] | leaves | join(', ') }}"
            size: "{{ 7.5 if is_name else 14 }}"
            min-size: 6
            bold: "{{ is_name }}"
            color: "{{ 'accent' if is_name else 'ink' }}"
            gap: "{{ 8 if is_name else 1 }}"
            fine-print: "{{ is_name }}"
            balance: true
      - for: entry in short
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
              - {text: "{{ entry.name }}", size: 6.5, color: muted, fine-print: true}
              - {text: "{{ card[entry.name] | leaves | join(', ') }}", size: 11, bold: true}
