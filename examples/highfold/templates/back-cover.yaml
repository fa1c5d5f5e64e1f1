# The rulebook's back cover. The picture takes what the steps leave.
size: ["{{ room }}", "{{ room_height }}"]
background: night
layers:
  - padding: [0, 0, 44]
    align: center
    size: 12
    column:
      - height: 1fr
        layers:
          - {if: ink != 'bw', art: panorama, fit: cover}
          - {if: ink != 'bw', shape: rect, box: [0, 1, "{{ width }}", "{{ height }}"], fill: "linear-gradient(to bottom, transparent 55%, night 98%)"}
      - {text: "{{ labels.turn }}", font: display, size: 26, color: gold}
      - width: 26em
        padding: [16, 16, 20]
        gap: 12
        valign: middle
        column:
          - for: step in labels.steps
            gap: 10
            row:
              - width: 32
                height: 37
                layers:
                  - {shape: hex, fill: brass}
                  - {text: "{{ loop.index }}", font: Nunito ExtraBold, size: 18}
              - width: 1fr
                fill: cream
                radius: 6
                padding: [8, 10]
                column:
                  - {text: "{{ step.text }}", markdown: true, min-size: 8, align: left}
      - {include: facts, height: 18}
