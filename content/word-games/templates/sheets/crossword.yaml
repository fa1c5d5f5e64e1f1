# A crossword's `grid`, with squares of the size `square`. It has letters if it `is_solved`, and otherwise numbers.
size: ["{{ grid.width * square + 2 }}", "{{ grid.height * square + 2 }}"]
layers:
  - for: hole in grid.holes if not is_solved else []
    shape: rect
    box: [0, 0, "{{ square - 4 }}", "{{ square - 4 }}"]
    center: ["{{ 1 + (hole.x + 0.5) * square }}", "{{ 1 + (hole.y + 0.5) * square }}"]
    fill: ink
    keep-ink: true
  - for: cell in grid.squares
    at: ["{{ 1 + cell.x * square }}", "{{ 1 + cell.y * square }}"]
    layers:
      - {shape: rect, box: &square [0, 0, "{{ square }}", "{{ square }}"], stroke: ink, stroke-width: "{{ 0.4 if is_solved else 0.9 }}"}
      - {if: is_solved, text: "{{ cell.letter }}", box: *square, size: "{{ 0.72 * square }}", bold: true, line-height: 1, align: center, valign: middle, fine-print: true}
      - {if: cell.number and not is_solved, text: "{{ cell.number }}", box: *square, at: [1.4, 0.8], size: "{{ (0.36 if enlarged == 1 else 0.44) * square }}", bold: true, line-height: 1, fine-print: true}
