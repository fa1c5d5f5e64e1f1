# The lessons. All times are estimates. Each turn's steps are in councils.yaml, and scripts and rules in teacher/lessons/.
minutes: 50

# What a turn is made of. "talk" marks the half that is never cut.
phases:
  - {id: news, name: News, icon: hourglass}
  - {id: council, name: Council, icon: council, talk: true}
  - {id: choice, name: Choice, icon: quill, talk: true}
  - {id: farm, name: Farm, icon: crops}
  - {id: harvest, name: Harvest, icon: crops}
  - {id: flock, name: Flock, icon: sheep}
  - {id: market, name: Market, icon: market}

# The 1998 rules have no motions, so with them every turn goes like this, and has these slides.
plain-turn:
  - {phase: news, minutes: 2, do: Give any warning. The herald reads the turn’s slide. Show the others when they are needed.}
  - {phase: farm, minutes: 7, do: "Families fill in Event, Harvest and Flock."}
  - {phase: market, minutes: 3, do: "Families trade, and pay what they owe."}
  - {phase: council, minutes: 8, do: "Debate the slide’s question. Then hear any vote, claim or battle."}
plain-slides:
  - [turn, example, prices, count]
  - [warning, turn, debt]
  - [turn, crown, battle]
  - [turn, trades, empty-land]
  - [warning, turn]
  - [warning, turn]
  - [turn, heirs, works]
  - [turn]

# The title of each slide in teacher/slides/. # stands for the turn.
slides:
  seating: Find your table
  map: The realm
  fair-play: Fair play
  turn: "Turn #"
  example: A first turn
  choice: Your choice
  motion: The council decides
  defence: Defend your table
  harvest: Two boxes, then stop
  farm: Fill in your row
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
  works: Coins and walls
  heirs: Who rules next?

# A lesson has its "opening" steps, its turns, and its "closing" steps. The slides are made in that order.
# A question that needs our rules has other words for the published ones.
# "answers" end the exit sentence, one for each level of the rubric.
plans:
  - title: Who will protect us?
    page: protection
    turns: [1, 2]
    aims:
      - Keep a farm going, and argue for a choice.
      - Explain why a free family might come to serve a lord.
    opening:
      - name: Hand out
        minutes: 3
        slides: [seating, map]
        do: Students find their sheets (any, if unnamed), and make up a family name. Each table picks a banker. Give out the Herald and Clerk cards.
      - {name: Opening, minutes: 2, slides: [fair-play], do: Read the script.}
    closing:
      - &out-of-role {name: Out of role, minutes: 4, slides: [out-of-role], do: "Read the words below, and ask one question or more. Students write the exit sentence."}
      - &collect {name: Collect, minutes: 1, do: "Families write down their rank and lord. Bankers pile up the sheets, cards and tally, and tell you their line for the record."}
    questions:
      - ask: {house: "Why might some stay home, or vote to pay?", published: "Who came through the raid best?"}
        listen: {house: "Fighting costs you, but a win saves everyone.", published: "The lucky, and those who had saved."}
      - ask: Why might a free farmer swear to a lord?
        listen: {house: They could not count on their table to fight., published: They could not stand another loss alone.}
      - ask: Should those who pay be the ones who choose?
        listen: Any answer that points to our vote on the count.
    exit: A family might give up its freedom because …
    answers:
      - it was scared.
      - it could not stand alone, and the baron could keep it safe.
      - a lord was safer than the neighbours, as I found. Real families also gave up freedom for safety.

  - title: Crown and wool
    page: crown-and-wool
    turns: [3, 4]
    aims:
      - Explain what a ruler must promise to win power and keep it.
      - Judge who gains when land and trade are shared out.
    opening: &usual-opening
      - {name: Hand out, minutes: 3, do: "Bankers fetch their table’s pile, mats and dice. The clerk takes the spare cards, and writes our laws on the board from your record."}
      - {name: Opening, minutes: 1, do: Read the script.}
    closing: [{<<: *out-of-role, minutes: 5}, *collect]
    questions:
      - ask: What did the monarch promise, and who paid for it?
        listen: The barons had the votes, so they got the promises.
      - ask: Did last time change whom you trusted?
        listen: {house: "We remembered who fought, and who only promised.", published: We remembered who helped us to pay.}
      - ask: Who gained most from the wool boom?
        listen: Those who were free, had gold already, or had the monarch’s ear.
    exit: A ruler stays in power by …
    answers:
      - getting taxes.
      - giving land and low taxes to the barons, because they vote.
      - rewarding the few who could remove them, as ours did. Real kings gave land to loyal lords.

  - title: Famine and freedom
    page: plague-and-freedom
    turns: [5, 6]
    aims:
      - Weigh a family’s right to its goods against a neighbour’s need.
      - Explain how a shortage of workers weakened serfdom.
    opening: *usual-opening
    closing:
      - {name: Wealth, minutes: 1, slides: [wealth], do: "Each family counts its wealth, and need not tell its neighbours."}
      - *out-of-role
      - *collect
    questions:
      - ask: The same rain fell on everyone. Did everyone suffer alike?
        listen: No. Full barns, gold and friends made the difference.
      - ask: Why could workers ask for more after the plague?
        listen: There was as much land as ever, and fewer hands to work it.
      - ask: {house: "Who made the wage law, and did it work?", published: "What might lords do to keep their workers?"}
        listen: {house: Those with votes. Lords still tempted each other’s workers., published: "Pay them more, free them, or forbid them to leave."}
    exit: Workers gained power after the plague because …
    answers:
      - they got more gold.
      - lords needed them, and had to outbid each other.
      - they were few, so lords had to bid for them. Real lords passed a law to stop it, and then broke it.

  - title: Roses and the Armada
    page: roses-and-armada
    optional: true
    turns: [7, 8]
    aims:
      - Compare birth, consent and force as claims to rule.
      - Judge what the game gets right and wrong about the past.
    opening: *usual-opening
    closing:
      - {name: Wealth, minutes: 1, slides: [wealth], do: "Each family counts its wealth, and need not tell its neighbours."}
      - *out-of-role
      - *collect
    questions:
      - ask: {house: "Did birth, the vote or the battle decide who ruled?", published: "Did birth or the barons decide who ruled?"}
        listen: {house: "The vote helped, but followers and promises won it.", published: "Birth gave a claim, but followers and promises won it."}
      - ask: Did your first rank, your luck or your choices matter most?
        listen: Any answer that points to a turn on their sheet.
      - ask: What does the game leave out?
        listen: The Church, towns, women’s work, enslaved people, real grief.
    exit: The game is like the real past in … but not in …
    answers:
      - having kings, but not in having dice.
      - lords fighting for the crown, but not in farmers voting.
      - the rich resisting tax, as ours did, but not in who voted, since most real people had no say.

# How to mark an exit sentence, from the lowest level up.
rubric:
  - {level: Tells, says: "Says what happened, with no cause."}
  - {level: Explains, says: "Gives a cause or a difference, from the game."}
  - {level: Connects, says: "Explains, and ties the game to the real past."}

# The share of farmers to print a spare serf's sheet for.
spare-serfs: 25%
