# The event of each turn, and optional ones to draw beside it. None of them is in the 1998 rules.
# odds: it strikes a family whose die shows this or less; with no odds, it strikes every family.
# host: invaders come to each table, and only a table that loses has to roll.
# crop and sheep are changes; levy is gold to pay (less than 0: a gift).
# rate and grain-rate are the sheep and the grain that buy 1 gold. scarce: workers earn their lords more.
# about: the year stands for a longer time, or is not certain. warning: shown before the event is.

turns:
  - turn: 1
    year: 450
    about: true
    name: After Rome
    picture: after-rome
    calm: true
    story: The Roman army has sailed away, and grass grows in the streets. Your family has some land, a few sheep and nobody to guard them.
    question: Who will keep you safe now?

  - turn: 2
    year: 865
    name: The Great Army
    picture: great-army
    host: true
    odds: 2
    crop: -30
    halve: true
    levy: 4
    story: Viking ships land in East Anglia, and this time they do not go home. The army takes food and horses, and sells peace for silver.
    question: What would you give up to be safe?
    warning: Raiders are coming, and some families may lose a lot. It is only dice on paper, and nobody leaves the game.

  - turn: 3
    year: 1069
    name: The Normans
    picture: harrying
    host: true
    odds: 2
    crop: -30
    halve: true
    levy: 4
    story: King Harold fell at Hastings, and William took his throne. Now rebels want a ruler of their own, and William’s riders come to burn their barns.
    question: These riders cannot be paid to go. Who will stand by you?

  - turn: 4
    year: 1200
    about: true
    name: Wool boom
    picture: wool-boom
    rate: 2
    story: The weavers of Flanders want all the wool that Britain can send. Ships crowd the harbours, and everyone wants more land.
    question: Who deserves the empty land?

  - turn: 5
    year: 1315
    name: Great Famine
    picture: famine
    crop: -40
    grain-rate: {house: 10}
    story: It rains all summer, and the grain rots in the fields. Bread costs more than anyone can remember.
    question: Do those who have plenty owe anything to the rest?
    warning: The next turn is about a famine. Real people went hungry, and some still do. We count grain; we do not act it out.

  - turn: 6
    year: 1348
    name: Black Death
    picture: black-death
    crop: -20
    scarce: {house: true}
    story: A plague comes ashore and spreads from village to village. So few are left to bring in the harvest that workers can ask for more.
    question: Why is a worker worth more than before?
    warning: The next turn is about a plague. No player falls ill or dies of it, and we do not act it out.

  - turn: 7
    year: 1461
    name: Wars of the Roses
    picture: roses
    odds: 2
    halve: true
    story: The houses of York and Lancaster both claim the crown. Their armies march to Towton, and eat what they find.
    question: What gives anyone the right to rule?

  - turn: 8
    year: 1588
    name: The Armada
    picture: armada
    host: true
    odds: 2
    crop: -30
    halve: true
    story: Beacons blaze along the coast as a great Spanish fleet sails up the Channel. Queen Elizabeth needs ships, and somebody must pay for them.
    question: Who should pay to defend a country?

# draw: the first and the last turn in which the card may be drawn. icon: a picture in art/icons.
optional:
  - year: 536
    name: The dim sun
    draw: [2, 2]
    icon: crops
    crop: -10
    story: Ash from a far volcano veils the sun. Summer never comes.
    question: How would people explain it?
  - year: 597
    name: Augustine’s mission
    draw: [2, 2]
    icon: quill
    sheep: -1
    story: Monks from Rome land in Kent. Their new churches need gifts.
    question: What does a church give back?
  - year: 664
    name: Plague
    draw: [2, 2]
    icon: hourglass
    odds: 2
    crop: -20
    story: Sickness crosses the island. Some fields are never reaped.
    question: Who helps a family in trouble?
    warning: The next event is about a plague. We do not act it out.
  - year: 796
    name: Offa’s cloaks
    draw: [2, 2]
    icon: fleece
    levy: -1
    story: Charlemagne writes to King Offa. The Franks want English cloaks.
    question: Why do kings care about trade?
  - year: 886
    about: true
    name: Alfred’s burhs
    draw: [2, 2]
    icon: fort
    sheep: 2
    story: King Alfred builds burhs, or walled towns, where flocks can shelter.
    question: Who should build the walls?
  - year: 1014
    name: Sea flood
    draw: [2, 2]
    icon: boat
    odds: 1
    crop: -30
    story: The sea runs further inland than ever before. Salt spoils the fields.
    question: Should neighbours share a loss?

  - year: 1096
    about: true
    name: Winchester fair
    draw: [3, 5]
    icon: market
    rate: 3
    story: The king grants a fair on St Giles’s Hill. Buyers come from far away.
    question: Why do more buyers raise prices?
  - year: 1100
    about: true
    name: The heavy plough
    draw: [3, 5]
    icon: seed
    crop: 10
    story: Oxen drag iron through the clay. Wet land now grows good grain.
    question: Who gains from a better tool?
  - year: 1136
    name: Melrose Abbey
    draw: [3, 5]
    icon: lamb
    sheep: 2
    story: Monks settle by the River Tweed. They become expert shepherds.
    question: How do new ideas spread?
  - year: 1139
    name: The Anarchy
    draw: [3, 5]
    icon: battle
    odds: 1
    halve: true
    story: Matilda lands to fight Stephen for the crown. Lords take what they like.
    question: Is a bad ruler better than none?
  - year: 1215
    name: Magna Carta
    draw: [3, 5]
    icon: deed
    levy: -1
    story: The barons make King John seal a charter. It limits what he may take.
    question: Must a ruler obey the law?
  - year: 1276
    about: true
    name: Sheep scab
    draw: [3, 5]
    icon: sheep
    odds: 3
    sheep: -3
    story: A tiny mite spreads from flock to flock. The wool falls out in clumps.
    question: Is it wise to own only sheep?

  - year: 1380
    name: Poll tax
    draw: [6, 8]
    icon: tax
    levy: 1
    story: The king wants a tax on every head. Next year, the people rise up.
    question: Should all pay the same tax?
  - year: 1400
    name: Glyndŵr’s rising
    draw: [6, 8]
    icon: sword
    odds: 1
    crop: -20
    story: Owain Glyndŵr is named Prince of Wales. Both sides burn crops.
    question: Who pays most for a war?
  - year: 1489
    name: Enclosure
    draw: [6, 8]
    icon: pasture
    crop: -10
    sheep: 3
    story: Landlords fence the fields for sheep. A new law fails to stop them.
    question: Where do the ploughmen go?
  - year: 1540
    name: Drought
    draw: [6, 8]
    icon: grain
    odds: 3
    crop: -20
    story: Hardly any rain falls for months. Wells dry up and the earth cracks.
    question: How much should you save?

# How slides, cards and the teacher's papers word an effect. # stands for its number;
# "below-zero" is for a number less than 0. "how" says where it goes on a child's sheet.
effects:
  - key: calm
    icon: sheep
    says: A quiet year
    how: Nothing changes. Write your sheep in “Sheep now”.
  - key: halve
    icon: sheep
    says: Halve your flock
    how: Round down, and write it in “Sheep now”.
  - key: sheep
    icon: sheep
    says: "Gain # sheep"
    below-zero: "Lose # sheep"
    how: Write the new number in “Sheep now”.
  - key: crop
    icon: crops
    says: "Crop +#"
    below-zero: "Crop −#"
    how: Add it to your crop, then use that row of the mat.
    how-below-zero: Take it off your crop, then use that row of the mat.
  - key: levy
    icon: gold
    says: "Pay # gold"
    below-zero: "Gain # gold"
    how:
      house: Write it in “Deals”. A serf pays nothing.
      published: Write it in “Deals”.
    how-below-zero: Write it in “Deals”.
  - key: rate
    icon: market
    says: "# sheep sell for 1 gold"
    how: That is the bank’s price, for this turn only.
  - key: grain-rate
    icon: grain
    says: "# grain sell for 1 gold"
    how: The bank pays that this turn, and has no grain to sell.
  - key: scarce
    icon: up
    says: Workers are scarce
    how: Each serf or retainer earns a lord far more this turn.
strikes:
  all: Every family
  some: "Roll a die. On #:"
  beaten:
    house: "If your table loses, roll a die. On #:"
    published: "Roll a die. On #:"
