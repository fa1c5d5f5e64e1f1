# The answer that a player calls out, above the question that they then ask.
size: "{{ games.loop.sizes[fit] }}"
let:
  label: "{{ 22 if large_print else 14 }}"
  split: "{{ (height * (0.36 if kind == 'brief' else 0.32)) | round }}"
layers:
  - shape: path
    path: M8 18 q0 -10 10 -10 H{{ width - 18 }} q10 0 10 10 V{{ split }} H{{ width / 2 + 8 }} l-8 7 l-8 -7 H8 Z
    fill: teal-tint
    stroke: teal
    stroke-width: 1
  - for: words, top in [[settings.i_have, 11], [settings.who_has, split + 3]]
    text: "{{ words }}"
    box: [16, "{{ top }}", "{{ width - 32 }}", "{{ label }}"]
    font: display
    size: "{{ 17 if large_print else 11.5 }}"
    min-size: "{{ least_type }}"
    line-height: 1
    color: teal
    valign: middle
  - {include: parts/frame, let: {tag: "{{ labels.set }} {{ card.set }}"}}
  - if: card.starts
    at: ["{{ width - 13 - label * 3 }}", 12]
    layers:
      - {shape: rect, box: [0, 0, "{{ label * 3 }}", "{{ label - 1 }}"], radius: "{{ label / 2 - 0.5 }}", fill: ink, keep-ink: true}
      - text: "{{ labels.start | upper }}"
        box: [0, 0, "{{ label * 3 }}", "{{ label - 1 }}"]
        font: display
        size: "{{ 16 if large_print else 10 }}"
        line-height: 1
        color: white
        keep-ink: true
        align: center
        valign: middle
  - include: parts/answer
    let: {answer: "{{ card.has.answer }}", largest: 20}
    box: [15, "{{ 11 + label }}", "{{ width - 30 }}", "{{ split - label - 13 }}"]
  - include: parts/clue
    let: {clue: "{{ card.asks.clue }}", picture: "{{ card.asks.picture }}", example: "", largest: 12.5}
    box: [15, "{{ split + label + 3 }}", "{{ width - 30 }}", "{{ height - split - label - 35 }}"]
