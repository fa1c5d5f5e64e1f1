# Prints any record. Its best column is the title, long values follow, short ones are tiles,
# and a serial number stands at the foot.
size: poker
let:
  keys: "{{ card | reject('named', ['copies', 'count', 'qty', 'quantity']) }}"
  serial: "{{ (keys | select('named', ['id', 'no', 'no.', 'number', 'numbers', '#']))[:1] if keys[1:] else [] }}"
  heading: >-
    {{ (keys | select('named', ['title', 'name'])
      + keys | select('named', ['term', 'word', 'question', 'prompt', 'category'])
      + keys | reject('in', serial) + [''])[0] }}
  title: "{{ card[heading] | leaves | join(', ') if heading else '' }}"
  caption: "{{ '' if heading is named(['title', 'name', 'text']) else heading }}"
  filled: "{{ card | filled | selectattr('name', 'in', keys) | rejectattr('name', 'in', serial + [heading]) }}"
  few: "{{ filled | length < 3 }}"
  short: "{{ [] if few else filled | selectattr('length', 'le', 9) | selectattr('name', 'shorter', 12) }}"
  long: "{{ filled | reject('in', short) }}"
  across: "{{ 3 if short | length < 13 else 4 }}"
  rows: "{{ (short | length / across) | ceil }}"
  row: "{{ min(27, 130 / max(rows, 1)) }}"
  band: "{{ 96 if title | length > 70 else 66 if title | length > 24 or few else 42 }}"
  foot: "{{ 226 - rows * row }}"
layers:
  - {shape: rect, box: [9, 9, 162, 234], radius: 9, stroke: accent, stroke-width: 1.5}
  - for: key in serial
    text: "{{ key }} {{ card[key] | leaves | join(', ') }}"
    box: [17, 222, 146, 17]
    size: 7.5
    min-size: 6
    line-height: 1
    color: muted
    align: center
    valign: bottom
    fine-print: true

  - if: not filled
    layers:
      - {shape: rect, box: [13, 13, 154, 26], radius: 6, fill: tint}
      - {if: not caption, shape: rect, box: [72, 24, 36, 4], radius: 2, fill: accent}
      - text: "{{ caption }}"
        box: [18, 14, 144, 24]
        size: 10
        min-size: 6
        bold: true
        color: accent
        align: center
        valign: middle
        fine-print: true
      - text: "{{ title }}"
        box: [18, 42, 144, 182]
        font: display
        size: 24
        min-size: 6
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
        min-size: 6
        stack:
          - {text: "{{ caption }}", size: 7.5, color: muted, fine-print: true}
          - {text: "{{ title }}", font: display, size: 22, color: accent, balance: true, gap: 1}
      - box: [19, "{{ band + 18 }}", 142, "{{ foot - band - 21 }}"]
        align: center
        valign: middle
        line-height: 1.15
        min-size: 6
        stack:
          - for: n in range(2 * long | length)
            let: {entry: "{{ long[n // 2] }}", is_name: "{{ n is even }}"}
            text: "{{ entry.name if is_name else card[entry.name] | leaves | join(', ') }}"
            size: "{{ 8 if is_name else 17 }}"
            bold: "{{ is_name }}"
            color: "{{ 'accent' if is_name else 'ink' }}"
            gap: "{{ 10 if is_name else 1 }}"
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
