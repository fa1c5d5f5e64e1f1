# The four steps of a turn and their nine boxes, as the sheets and the mat name them.
# A box's "sum" is the sign that the easy sheet prints between two small blanks. "words" makes a box wide.

- name: Event
  picture: hourglass
  boxes:
    - {name: Sheep now, icon: sheep}

- name: Harvest
  picture: crops
  boxes:
    - {name: Grain in the barn, icon: grain, sum: "+"}

- name: Flock
  picture: sheep
  boxes:
    - {name: Sheep fed, icon: sheep}
    - {name: Grain left, icon: grain, sum: "−"}
    - {name: New flock, icon: lamb}

- name: Market
  picture: market
  boxes:
    - {name: Deals, icon: quill, words: true}
    - {name: Sheep, icon: sheep, start: sheep}
    - {name: Grain, icon: grain, start: barn}
    - {name: Gold, icon: gold, start: gold}
