# The foot of a rulebook page: a strip of meadow, and the page number in a cloud on the outer side.
size: ["{{ room }}", "{{ room_height }}"]
let:
  pages_to_go: "{{ page.count - page.number }}"
layers:
  - padding: &margins [0, "{{ page.margin.right }}", 25, "{{ page.margin.left }}"]
    valign: bottom
    column:
      - {shape: line, height: 0, stroke: grass, stroke-width: 2}
  - padding: *margins
    at: [0, 1]
    valign: bottom
    row:
      - &flowers {if: page.number is odd, art: scenery/flowers, width: 20, height: 15}
      - &number
        if: page.number is even
        width: 40
        height: 20
        at: [0, 1]
        layers:
          - {art: scenery/cloud}
          - {text: "{{ page.number }}", box: [0, 4, 40, 14], font: display, size: 11, align: center, valign: middle, fine-print: true}
      # The sheep grazes its way across as the pages turn.
      - {width: "{{ page.number }}fr", row: []}
      - {art: scenery/sheep-grazing, width: 30, height: 17}
      - {if: pages_to_go, width: "{{ pages_to_go }}fr", row: []}
      - {<<: *flowers, if: page.number is even}
      - {<<: *number, if: page.number is odd}
