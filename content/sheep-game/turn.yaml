# The four steps of a turn and their nine boxes, as the sheets and the mat name them.
# "easy" is what the easy sheet says to do. Its # stands for the most sheep that a shire holds.
# A box's "sum" is the sign that the easy sheet prints between two small blanks. "words" makes a box wide.

- name: Event
  picture: hourglass
  easy: Copy your Sheep. Does the event take any?
  boxes:
    - {name: Sheep now, icon: sheep}

- name: Harvest
  picture: crops
  easy: Roll. Tell the banker any tax. Add the mat’s spare grain to your Grain.
  boxes:
    - {name: Grain in the barn, icon: grain, sum: "+"}

- name: Flock
  picture: sheep
  easy: Find your sheep on the mat. Take away what they eat. Copy the new flock.
  boxes:
    - {name: Sheep fed, icon: sheep}
    - {name: Grain left, icon: grain, sum: "−"}
    - {name: New flock, icon: lamb}

- name: Market
  picture: market
  easy: "Sell, and pay what you owe. A shire holds # sheep at most. Write what you have now."
  boxes:
    - {name: Deals, icon: quill, words: true}
    - {name: Sheep, icon: sheep, start: sheep}
    - {name: Grain, icon: grain, start: barn}
    - {name: Gold, icon: gold, start: gold}
