# The three lessons. All times are estimates. Scripts and rules are in teacher/lessons/.
minutes: 50

# The four steps of a child's sheet, then the council. "first" is the minutes in the first turn, while everyone is learning.
phases:
  - {name: Event, minutes: 2, first: 3, icon: hourglass}
  - {name: Harvest, minutes: 2, first: 5, icon: crops}
  - {name: Flock, minutes: 3, first: 5, icon: sheep}
  - {name: Market, minutes: 3, first: 4, icon: market}
  - {name: Council, minutes: 3, first: 4, icon: council}

# The title of each slide in teacher/slides/. # stands for the turn.
slides:
  seating: Find your table
  map: The realm
  fair-play: Fair play
  turn: "Turn #"
  example: A first turn
  prices: Prices
  count: Elect a count
  warning: Before we go on
  debt: If you cannot pay
  wealth: Count your wealth
  out-of-role: The game is off
  crown: Crown a monarch
  battle: Battles
  trades: Trades
  empty-land: Empty land
  famine: Help in a famine
  forts: Forts and castles
  heirs: Who rules next?

# A step is a turn, or has a name and minutes. The last step takes what is left of the lesson.
# The slides are made in the order in which the steps name them. "warn" gives the warning of that turn's event.
# "past" is background for the teacher. "answers" end the exit sentence, one for each level of the rubric.
plans:
  - title: Land and luck
    page: land-and-luck
    turns: [1, 2]
    aims:
      - Keep a farm going, and record each turn.
      - Explain why a free family might come to serve a lord.
    steps:
      - name: Seats
        minutes: 3
        slides: [seating, map]
        do: Students find their sheets (or take any, if none has a name), and name their families. Choose a banker at each table.
      - {name: Opening, minutes: 3, slides: [fair-play], do: Read the script.}
      - turn: 1
        slides: [turn, example, prices, count]
        do: Show one step of the example, then let everyone fill in their own boxes for that step. Hold the election, and give the winner the Count card and the deeds.
      - {name: Warning, minutes: 1, slides: [warning], warn: 2}
      - turn: 2
        slides: [turn, debt]
        do: Tables farm by themselves. After the market, take a Serf card quietly to each farmer who cannot pay. Let the count ask the council what a lord owes a serf.
      - {name: Wealth, minutes: 2, slides: [wealth], do: Each family writes down its rank and wealth.}
      - name: Out of role
        slides: [out-of-role]
        do: Talk it over. Collect each table’s sheets, rank cards and tally in one pile. Take back the mats and deeds, once each Serf card names its lord.
    questions:
      - ask: What decided how well your family did?
        listen: The dice and the rank we drew, more than our choices.
      - ask: Why might a free farmer agree to be a serf?
        listen: A debt is paid, and the family keeps its farm. There was little choice.
      - ask: What did the baron give in return for the tax?
        listen: Help in a bad year, and a count’s army. Or nothing yet!
    past: Roman rule in Britain ended early in the fifth century, and coins and towns faded with it. Later, English rulers often paid Viking armies to go away. In hard years, some free people gave themselves to a lord in return for food and safety.
    exit: A family might give up its freedom because …
    answers:
      - it was unlucky.
      - raiders took its sheep, and it could not pay.
      - a lord would pay its debt, as mine did. Real families also gave up freedom for food and safety.

  - title: Crown and wool
    page: crown-and-wool
    turns: [3, 4, 5]
    aims:
      - Follow a tax from the field to the crown.
      - Explain how trade and famine change who has power.
    steps:
      - name: Opening
        minutes: 3
        slides: [crown]
        do: Read the script. The barons vote. Take back the Count card, and give the winner the King or Queen card and the deeds.
      - turn: 3
        slides: [turn, battle]
        do: At the market, take the realm’s upkeep from the monarch. At the council, show “Battles”, and allow one if anyone wants it.
      - turn: 4
        slides: [turn, trades, empty-land]
        do: At the market, show “Trades”, and give each new trader a trade card. At the council, open the empty land. The merchant sails last.
      - {name: Warning, minutes: 1, slides: [warning], warn: 5}
      - turn: 5
        slides: [turn, famine]
        do: Stop everyone after the harvest, so that grain can change hands before the sheep are fed. Rescue nobody yourself.
      - {name: Wealth, minutes: 1, slides: [wealth], do: Each family writes down its rank and wealth.}
      - name: Out of role
        slides: [out-of-role]
        do: Talk it over, and collect the piles. Say that the next lesson has a plague in it.
    questions:
      - ask: Where did the monarch’s gold come from?
        listen: From the barons, who had it from the farmers’ crops.
      - ask: Who gained most from the wool boom?
        listen: Those who already had sheep to spare, and those who worked together.
      - ask: The same rain fell on everyone. Did everyone suffer alike?
        listen: No. Stores, gold and friends made the difference.
    past: Domesday Book still called much of Yorkshire “waste” years after the Harrying. Wool became England’s great export, and a tax on it paid for the kings’ wars. The Great Famine killed perhaps one person in ten.
    exit: Wool changed who had power because …
    answers:
      - sheep were worth more.
      - families with big flocks got gold, and could start a trade.
      - our shepherds grew richer than the king, who needed their gold. Real kings taxed wool to pay for wars.

  - title: Plague and freedom
    page: plague-and-freedom
    turns: [6, 7, 8]
    aims:
      - Explain how a shortage of workers weakened serfdom.
      - Judge what the game gets right and wrong about the past.
    steps:
      - {name: Opening, minutes: 2, do: Read the script. Give the monarch the deeds again.}
      - {name: Warning, minutes: 1, slides: [warning], warn: 6}
      - turn: 6
        slides: [turn, forts]
        do: Collect every Serf card before the harvest. At the market, let the lords make their offers, and show the forts.
      - turn: 7
        slides: [turn, heirs]
        do: Show the second slide at the council, and ask whether the monarch is still trusted. Drop this turn if time is short.
      - turn: 8
        slides: [turn]
        do: Families sell first, then pay the levy. Give the monarch the last word in council.
      - {name: Wealth, minutes: 2, slides: [wealth], do: "Each family writes down its rank and wealth, and need not tell its neighbours."}
      - name: Out of role
        slides: [out-of-role]
        do: "End the game for good: from now on, nobody has a rank. Talk it over, and collect the piles."
    questions:
      - ask: Why could workers ask for more after the plague?
        listen: There was as much land as ever, and fewer hands to work it.
      - ask: Did your first rank, your luck or your choices matter most?
        listen: Any answer that points to a turn on their sheet.
      - ask: What does the game leave out?
        listen: The Church, towns, women’s work, enslaved people, real grief.
    past: The Black Death killed between a third and a half of England’s people. Laws tried to hold wages down, and anger at them fed the Peasants’ Revolt. Serfdom did not end in a day. It withered, and was almost gone by Elizabeth’s time.
    exit: The game is like the real past in … but not in …
    answers:
      - having kings, but not in having dice.
      - the plague helping serfs, but not in how fast they went free.
      - workers gaining when they were few, but not in turn 6 freeing them all, since real lords fought back with laws.

# How to mark an exit sentence, from the lowest level up.
rubric:
  - {level: Tells, says: "Says what happened, with no cause."}
  - {level: Explains, says: "Gives a cause or a difference, from the game."}
  - {level: Connects, says: "Explains, and ties the game to the real past."}

# What a computer model of the house values and the turns' events gave. It left out war and trade income.
model: {farmers-fall: 25%, crown-defaults: 29%}
