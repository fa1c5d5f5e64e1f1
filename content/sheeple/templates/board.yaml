# The board: a road that winds up from the school to the university. It prints as four quarters.
size: [1440, 1036]
background: "{{ 'sky' if ink == 'color' else 'white' }}"
let:
  rows: "{{ 3 if track.length <= 40 else 4 if track.length <= 56 else 5 if track.length <= 70 else 6 if track.length <= 90 else 7 }}"
  # The rows are spaced so that the level seam, at 518, halves a bend.
  pitch: "{{ {3: 292, 4: 179, 5: 130, 6: 130, 7: 102}[rows] }}"
  bottom: "{{ 518 + pitch * (rows - (1.5 if rows < 6 else 2.5)) }}"
  summit: "{{ {3: 342, 4: 352, 5: 380, 6: 323, 7: 350}[rows] }}"
  road: "{{ {3: 112, 4: 98, 5: 88, 6: 88, 7: 78}[rows] }}"
  # Each row rises by `wave` halfway between the upright seam and its bends, which are `reach` from it.
  wave: "{{ {3: 34, 4: 24, 5: 6, 6: 6, 7: 0}[rows] }}"
  reach: "{{ 696 - (pitch + road) / 2 }}"
  # 1 if the road ends on the right, -1 if on the left.
  side: "{{ 1 if rows is odd else -1 }}"
  # A new leg starts at each seam, and runs straight for 4 pt so that its spaces meet squarely.
  # The second bend stops short, to leave room for the school.
  legs: >-
    {% set hump = reach / 2 %} {% set ease = reach * 0.18 %} {% set r = pitch / 2 %}
    M276 {{ bottom }}
    {% for row in range(rows) %}
      {% set way = 1 if row is even else -1 %} {% set y = bottom - row * pitch %}
      {% if row == 0 or row == 2 and rows > 3 %}
        {% if row == 0 %} C340 {{ y }} {{ 720 - hump - 70 }} {{ y - wave }} {{ 720 - hump }} {{ y - wave }} {% endif %}
      {% else %}
        c{{ way * ease }} 0 {{ way * (hump - ease) }} {{ -wave }} {{ way * hump }} {{ -wave }}
      {% endif %}
      c{{ way * ease }} 0 {{ way * (hump - ease) }} {{ wave }} {{ way * (hump - 4) }} {{ wave }} h{{ way * 4 }}
      ; M720 {{ y }} h{{ way * 4 }}
      {% if loop.last %}
        {% if rows == 3 %}
          c{{ ease }} 0 {{ hump - ease }} {{ -wave }} {{ hump - 4 }} {{ -wave }} S1100 {{ summit }} 1164 {{ summit }}
        {% else %}
          C{{ 720 + way * 170 }} {{ y }} {{ 720 + way * 270 }} {{ summit }} {{ 720 + way * 444 }} {{ summit }}
        {% endif %}
      {% else %}
        c{{ way * ease }} 0 {{ way * (hump - ease) }} {{ -wave }} {{ way * (hump - 4) }} {{ -wave }}
        {% if not (row == 1 and rows > 3) %}
          c{{ way * ease }} 0 {{ way * (hump - ease) }} {{ wave }} {{ way * hump }} {{ wave }}
        {% endif %}
        {% set rise = r - 4 if y - r == 518 else r %}
        a{{ r }} {{ rise }} 0 0 {{ row % 2 }} {{ way * r }} {{ -rise }}
        {% if rise < r %} v-4 ; M{{ 720 + way * (reach + r) }} 518 v-4 {% endif %}
        a{{ r }} {{ rise }} 0 0 {{ row % 2 }} {{ -way * r }} {{ -rise }}
      {% endif %}
    {% endfor %}
layers:
  # The usual four rows have a landscape drawn to fit them. Any other number gets scattered scenery.
  - {if: rows == 4, include: board/shire}
  - {if: rows != 4, include: board/land}
  - {if: rows != 4, include: board/scenery}
  - {include: board/road, area: road}
  - include: board/ends
  - include: board/victory
  - {include: board/title, area: title}
  - {include: board/key, area: key, box: ["{{ 720 + side * 165 - 145 }}", 146, 290, 112]}
