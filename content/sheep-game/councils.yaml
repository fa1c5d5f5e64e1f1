# Each turn's choice for every family, its motion for the council, and what the teacher does.
# None of it is in the 1998 rules, which get the plain turn in lessons.yaml instead.
#
# Each # in a sentence is the next of its "numbers": a path into economy.yaml, into "gains" in tables.yaml, or into "worked" in kit.yaml.
# A motion's "voters" decide it. "gains" and "loses" are for the teacher, and "past" is what really happened.
# "remember" is shown while families fill in their row.
# "steps" are phases of lessons.yaml, in this turn's order. Their slides are made in that order.

- turn: 1
  choice:
    ask: Sheep or steel?
    options:
      - {name: Keep your sheep, picture: icons/sheep, says: "Every sheep that you feed has a lamb. But sheep cannot fight."}
      - {name: Buy a shield, picture: icons/shield, says: "It costs **# gold**, and adds **#** to your roll in a battle.", numbers: [arms.shield, combat.shield]}
      - {name: Buy a sword, picture: icons/sword, says: "It costs **# gold**, and adds **#**. You may carry a shield too.", numbers: [arms.sword, combat.sword]}
    then: {says: "Need gold? Sell **# sheep** or **# grain** for 1. Your banker has just # swords and # shields. Count yours in the boxes above Turn 1.", numbers: [exchange.sheep-for-gold.no-trades, exchange.grain-for-gold, arms.supply, arms.supply]}
  motion:
    ask: Who pays for our war leader, the count?
    voters: Every family votes.
    options:
      - {id: barons, name: The barons, picture: arms/baron, says: "Next turn, each baron pays the count **# gold**. **Only the barons** choose the count.", numbers: [tax.count-pay], gains: Farmers keep their sheep., loses: "Barons pay, and farmers have no say."}
      - {id: everyone, name: Everyone, picture: arms/farmer, says: "Next turn, each family pays **# sheep**, and the count gets # gold a table. **Everyone** chooses.", numbers: [motions.family-sheep, motions.table-gold], gains: Barons keep their gold., loses: Farmers pay for their vote.}
    then: {says: "Would you pay to have a say?"}
  steps:
    - {phase: news, minutes: 1, slides: [turn], do: The herald reads the slide.}
    - {phase: farm, minutes: 9, slides: [example], do: "Show a step, then let everyone fill in their own boxes. Stop before the last three."}
    - {phase: choice, minutes: 3, slides: [choice], do: "Tables talk, buy from their banker, and finish the row."}
    - {phase: council, minutes: 7, slides: [motion, count], do: "Chair this one yourself. Vote, then hear up to three candidates’ promises. The winner takes the Count card."}
  past: Roman rule ended early in the fifth century. Britain broke into small kingdoms, whose leaders fed their warriors on food taken from farmers.

- turn: 2
  choice: &defence
    ask: Will your family fight?
    options:
      - {name: Fight, picture: icons/battle, says: "Roll for your table. Your **crop is # less**, win or lose.", numbers: [invaders.fighter-crop]}
      - {name: Stay home, picture: icons/crops, says: "It costs nothing. If the others win, you are safe too. **If they lose, you may be raided.**"}
      - {name: Swear to the baron, picture: arms/retainer, says: "Give **# sheep** to be a retainer, or take a sword to be a knight. You must fight, but you are **never raided**.", numbers: [service.retainer-gift]}
    then:
      says: "A **retainer** loses # crop every turn, and has no vote. A **knight** pays # sheep every turn, and votes with the lord. Neither may run a trade. Either can go free for # gold."
      numbers: [labour.retainer-crop, worked.from-knight, service.retainer-to-freeman]
  motion:
    ask: Do we fight them, or pay them to go?
    voters: Every family votes.
    options:
      - {id: fight, name: Fight, picture: icons/battle, says: "Each table must score **#** for every family there. The count joins **one table**, and adds # to each roll.", numbers: [invaders.strength, combat.command], gains: "The count’s table, and those who stay home.", loses: A table that will not stand together.}
      - {id: geld, name: Pay the geld, picture: icons/gold, says: "Each family pays them **# gold**, a “geld”. Nobody is raided. But next time, tables must score **#** for every family.", numbers: [motions.geld, invaders.after-geld], gains: Tables that the count would not defend., loses: "The count’s table, and all who fight next time."}
    then: {says: "If we fight, the count chooses which table to defend. What were you promised?"}
  steps:
    - {phase: news, minutes: 2, slides: [warning, turn], do: Give the warning. The herald reads.}
    - {phase: council, minutes: 4, slides: [motion], do: "The count hears one voice from each table, and the clerk counts hands."}
    - {phase: choice, minutes: 6, slides: [choice, defence], do: "Tables argue, then the bankers run the battles. If the geld won, run the battles as a drill."}
    - {phase: farm, minutes: 6, slides: [farm], do: "Visit any table that lost."}
    - {phase: market, minutes: 2, slides: [debt], do: "The count is paid. Take a Serf card quietly to any family that cannot pay."}
  remember:
    - &fought {picture: icons/battle, says: "Did you fight, or are you a retainer? Your **crop is # less**.", numbers: [invaders.fighter-crop]}
    - {picture: icons/gold, says: "Did the geld win? A drill costs no crop, and nobody is raided. Pay the bank **# gold**.", numbers: [motions.geld]}
    - {picture: arms/count, says: "Pay the count as we voted: **# gold** a baron, or **# sheep** a family.", numbers: [tax.count-pay, motions.family-sheep]}
    - &lords {picture: arms/baron, says: "Lords: take **# gold** from the bank for each serf and retainer.", numbers: [labour.lord-gold]}
  past: The East Angles made peace and gave the army horses. It came back in 869 and killed their king. Alfred of Wessex probably paid too, then beat it in 878.

- turn: 3
  choice:
    <<: *defence
    ask: Will your family fight this time?
  motion:
    ask: Which tax will the new monarch set?
    voters: The monarch decides, but C needs the council’s vote too.
    options:
      - {id: high, name: High tax, picture: icons/crown, says: "Every turn, each other baron pays the crown **# gold**.", numbers: [tax.monarch-most], gains: The crown and the farmers., loses: The other barons.}
      - {id: low, name: Low tax, picture: arms/baron, says: "Each pays only **# gold**. Did the monarch promise that, to win their votes?", numbers: [motions.low-tax], gains: The other barons., loses: "The crown, which may fall."}
      - {id: shared, name: Shared tax, picture: arms/farmer, says: "Barons pay **# gold**. Free farmers and knights pay **# sheep**, which brings the crown # gold a table.", numbers: [motions.low-tax, motions.family-sheep, motions.table-gold], gains: The crown and the barons., loses: The farmers.}
    then: {says: "The monarch pays the rest of the realm’s bill, and may change the tax at any council."}
  steps:
    - {phase: news, minutes: 2, slides: [turn], do: The herald reads the slide.}
    - {phase: council, minutes: 6, slides: [crown, motion], do: "Barons make promises, hear their tables, and vote. The winner takes the King or Queen card, and sets the tax."}
    - {phase: choice, minutes: 5, slides: [choice, defence], do: "The monarch picks a table to defend. Bankers read out last time’s roll. Tables argue, then the bankers run the battles."}
    - {phase: farm, minutes: 5, slides: [farm], do: Visit any table that lost.}
    - {phase: market, minutes: 2, slides: [debt], do: The clerk sees that the monarch pays for the realm.}
  remember:
    - *fought
    - &tax {picture: icons/crown, says: "Pay the **royal tax**. Then the monarch pays for the realm."}
    - *lords
  past: England had been ruled by kings for centuries, and its great men chose Harold in 1066. In 1069 the north rose for Edgar, a prince of the old royal house. William laid it waste.

- turn: 4
  choice:
    ask: Will you back a trade?
    options:
      - {name: The boat, picture: arms/merchant, says: "It costs **# gold**. It ships wool, and dice set the price. A full boat may lose # or **gain # gold**.", numbers: [trades.merchant.cost, gains.boat_loss, gains.boat_best]}
      - {name: The mill, picture: arms/miller, says: "It costs **# gold**. It grinds the neighbours’ grain. A busy mill **gains # gold** a turn.", numbers: [trades.miller.cost, gains.mill]}
      - {name: The armoury, picture: arms/armourer, says: "It costs **# gold**. It makes swords, which the bank will buy. It **gains # gold** a turn.", numbers: [trades.armourer.cost, gains.forge]}
    then: {says: "Club together: you may sell now, to raise gold. One free farmer runs it. Write in Deals what each backer gets back, and when."}
  motion:
    ask: Who gets the empty land?
    voters: Serfs and retainers have no vote, and get no land.
    options:
      - {id: lot, name: By lot, picture: icons/die, says: "Each free family rolls a die. At each table, the **highest rolls** get the land. Ties roll again.", gains: Poor farmers., loses: The crown and the rich.}
      - {id: sale, name: By sale, picture: icons/gold, says: "At each table, the **highest bids** get it. Bid **# gold** or more. Pay the crown at the market.", numbers: [motions.least-bid], gains: The crown., loses: Those with no gold.}
      - {id: gift, name: By gift, picture: icons/crown, says: "**The monarch chooses** who gets it at each table, and may ask for favours.", gains: The monarch’s friends., loses: Everyone else.}
    then: {says: "There is one shire for every # families, rounded down. It gives a second harvest, every turn.", numbers: [motions.families-a-shire]}
  steps:
    - {phase: news, minutes: 1, slides: [turn], do: The herald reads the slide.}
    - {phase: council, minutes: 5, slides: [motion, empty-land], do: "Vote, and share out the land. The clerk sees that no two winners take the same shire."}
    - {phase: farm, minutes: 5, slides: [farm], do: Point to the mat’s rule for an extra shire. Stop before the market.}
    - {phase: choice, minutes: 6, slides: [choice], do: "Let families move about. Backers may sell at once, to raise their share. The clerk gives out trade cards."}
    - {phase: market, minutes: 3, slides: [battle], do: "Traders buy first, then the bank. Taxes are paid. Roll the wool price when a merchant sails. If time is left, allow one battle."}
  remember:
    - {picture: icons/land, says: "An extra shire? Pay your tax twice, and add your **spare grain twice**, plus #.", numbers: [living.food-grain]}
    - {picture: icons/gold, says: "**Stop at New flock.** Before the market, you can **back a trade**."}
    - *tax
    - *lords
  past: Forest and fen were cleared for farms. Kings gave land to friends and sold rights for cash, and wool became England’s great export.

- turn: 5
  choice:
    ask: Who gets your spare grain?
    options:
      - {name: Sell, picture: icons/gold, says: "Sell to a neighbour who is short. Or take the bank’s high price, and let their sheep go hungry."}
      - {name: Lend or give, picture: icons/deed, says: "Agree what you get back: more grain, lambs, a vote, or just thanks."}
      - {name: Keep, picture: icons/grain, says: "Next turn may be bad too. If you are short, ask now: **each sheep needs # grain**.", numbers: [flock.grain-a-sheep]}
    then: {says: "Both families write the deal, and change Grain in the barn. Do not count it again at the market."}
  motion:
    ask: Must full barns sell at a fixed price?
    voters: Serfs and retainers may speak, but have no vote.
    options:
      - {id: fixed, name: Fix the price, picture: icons/tax, says: "A short family may buy **just what its sheep need**, at its own table. Barns with grain to spare **must sell**, before any goes to the bank: up to **# grain** for 1 gold.", numbers: [motions.fixed-grain], gains: Families with hungry flocks., loses: "Barons, whose barns are full."}
      - {id: free, name: Leave it free, picture: icons/market, says: "Your grain is your own. **Name any price**, or sell it to the bank, or keep it.", gains: Barons and careful savers., loses: Families with hungry flocks.}
    then: {says: "Can your barn feed your sheep? If you need gold for grain, you may sell sheep at once."}
  steps:
    - {phase: news, minutes: 2, slides: [warning, turn], do: Give the warning. The herald reads.}
    - {phase: harvest, minutes: 3, slides: [harvest], do: "Everyone fills in two boxes, and stops. Ask: whose barn cannot feed their sheep?"}
    - {phase: council, minutes: 5, slides: [motion], do: "The monarch hears a full barn and an empty one, then takes the vote."}
    - {phase: choice, minutes: 5, slides: [choice], do: Tables bargain. Rescue nobody yourself.}
    - {phase: flock, minutes: 3, slides: [farm], do: Now the sheep are fed.}
    - {phase: market, minutes: 2, do: "Taxes are paid, and trades repay their backers."}
  remember:
    - {picture: icons/sheep, says: "Your harvest is done. Feed all the sheep that you can. **The rest are lost.**"}
    - &trades {picture: icons/boat, says: "Traders: buy, sell, pay your **upkeep**, and repay your backers."}
    - *tax
    - *lords
  past: In 1315 Edward II fixed the prices of livestock, poultry and eggs. Sellers stayed away, and the order was dropped in 1316. Perhaps one person in ten died.

- turn: 6
  choice:
    ask: The hiring fair
    options:
      - {name: Serf or retainer, picture: arms/serf, says: "**Stay, or go** to the best offer. Ask for gold, or freedom after the harvest. A serf who goes becomes a retainer."}
      - {name: Lord, picture: arms/baron, says: "Each worker earns you **# gold** this turn, not #. **Make offers**, to keep yours and win more.", numbers: [labour.scarce-gold, labour.lord-gold]}
      - {name: Free farmer, picture: arms/seigneur, says: "**Bid for one worker**, and earn the same as a lord. Or help a friend to go free."}
    then: {says: "Offers are paid at the market. Then # gold makes a serf a retainer, and # more makes a retainer free.", numbers: [service.serf-to-retainer, service.retainer-to-freeman]}
  motion:
    ask: May workers leave for better pay?
    voters: Serfs and retainers may speak, but have no vote.
    options:
      - {id: allow, name: Let them go, picture: icons/up, says: "Workers may take **any offer**. Wages rise, so each free farmer and knight pays the bank **# gold** for help.", numbers: [motions.help-gold], gains: Serfs and retainers., loses: "Lords, and farmers a little."}
      - {id: forbid, name: Forbid it, picture: icons/no, says: "Lords pay their own workers **# gold at most**. To run to a better offer, roll a die: on **# or less** you are sent back, unpaid.", numbers: [motions.wage-cap, motions.caught], gains: Lords and farmers., loses: Those who have no vote.}
    then: {says: "Each of them now earns a lord **# gold**. What could they promise you for your vote?", numbers: [labour.scarce-gold]}
  steps:
    - {phase: news, minutes: 2, slides: [warning, turn], do: Give the warning. The herald reads.}
    - {phase: council, minutes: 5, slides: [motion], do: "Let a worker speak first. Then have the clerk count only the free hands."}
    - {phase: choice, minutes: 6, slides: [choice], do: "Workers walk round and collect offers. Each writes the one they take in Deals, and changes the card."}
    - {phase: farm, minutes: 5, slides: [farm], do: Workers farm at their new rank.}
    - {phase: market, minutes: 2, do: Lords are paid and pay. Workers may buy their freedom.}
  remember:
    - {picture: arms/baron, says: "Lords: take **# gold** for each serf and retainer. Then **pay what you offered**.", numbers: [labour.scarce-gold]}
    - {picture: arms/farmer, says: "Did we let workers go? Free farmers and knights pay the bank **# gold**.", numbers: [motions.help-gold]}
    - *trades
    - *tax
  past: The Statute of Labourers of 1351 capped wages and forbade moving for more. Lords broke it to get workers, and anger at it fed the revolt of 1381. Serfdom withered slowly.

- turn: 7
  choice:
    ask: Whom will you follow?
    options:
      - {name: The heir, picture: arms/heir, says: "Fight for the royal family. Your **crop is # less**. What has the heir promised you?", numbers: [invaders.fighter-crop]}
      - {name: The duke, picture: arms/duke, says: "Fight for a new royal house. Your **crop is # less**. What has the duke promised you?", numbers: [invaders.fighter-crop]}
      - {name: Nobody, picture: icons/crops, says: "Stay home, win nothing, and **roll for the event**. Knights must follow their lord."}
    then: {says: "Each fighter rolls once. The higher side takes the crown, and **# gold** each. The losers **halve their flocks**.", numbers: [motions.spoils]}
  motion:
    ask: Who has the right to the crown?
    voters: Serfs and retainers have no vote.
    options:
      - {id: heir, name: The heir, picture: arms/heir, says: "The crown stays in the family. Each of the heir’s fighters adds **#**, and they win a tie.", numbers: [motions.lawful], gains: The heir’s followers., loses: The duke’s.}
      - {id: duke, name: The duke, picture: arms/duke, says: "The council picks the ruler. Each of the duke’s fighters adds **#**, and they win a tie.", numbers: [motions.lawful], gains: The duke’s followers., loses: The heir’s.}
    then: {says: "The loser of the vote may still win the battle."}
  steps:
    - {phase: news, minutes: 3, slides: [turn, heirs], do: "The monarch names an heir and a duke, then steps down. Nobody rolls yet."}
    - {phase: council, minutes: 4, slides: [motion], do: The old monarch chairs. Each claimant makes one promise.}
    - {phase: choice, minutes: 6, slides: [choice], do: "Sides gather at two walls. The clerk adds up their rolls and arms on a battle form."}
    - {phase: farm, minutes: 4, slides: [farm], do: Only those who stayed home roll for the event.}
    - {phase: market, minutes: 3, slides: [works], do: "A mint may open, and a mason may build a fort for next turn."}
  remember:
    - {picture: icons/battle, says: "Fighters skip that roll. Winners take **# gold**, and losers **halve their flocks**.", numbers: [motions.spoils]}
    - *fought
    - *tax
    - *lords
  past: In 1460 Parliament made the Duke of York heir in place of the king’s son. York was killed within weeks, but his son won the crown at Towton.

- turn: 8
  choice:
    ask: What will you give the fleet?
    options:
      - {name: A fighter, picture: icons/battle, says: "Roll for your table. Your **crop is # less**.", numbers: [invaders.fighter-crop]}
      - {name: Gold, picture: icons/gold, says: "Each gold that you give, on top of the levy, adds **#** to your table’s score.", numbers: [motions.gift-score]}
      - {name: Nothing more, picture: icons/crops, says: "Pay only the levy, and hope that the others give enough."}
    then: {says: "A hill fort multiplies its table’s score by #, if # or more fight there.", numbers: [forts.hill-fort.army, forts.hill-fort.defenders]}
  motion:
    ask: Who pays for the ships?
    voters: Serfs and retainers have no vote. Serfs pay no levy.
    options:
      - {id: head, name: By head, picture: icons/council, says: "Every family pays the same levy: **# gold**.", numbers: [motions.head-levy], gains: The rich., loses: The poor.}
      - {id: wealth, name: By wealth, picture: icons/gold, says: "Pay **1 gold for every #** in last turn’s Gold box. With less than that, pay nothing.", numbers: [motions.wealth-levy], gains: The poor., loses: "Barons, and rich traders."}
    then: {says: "Is it fair if all pay the same? Is it fair if some pay nothing?"}
  steps:
    - {phase: news, minutes: 2, slides: [turn], do: The herald reads the slide.}
    - {phase: council, minutes: 5, slides: [motion], do: The new monarch hears a rich family and a poor one.}
    - {phase: choice, minutes: 6, slides: [choice, defence], do: "Tables argue, then the bankers run the battles."}
    - {phase: farm, minutes: 5, slides: [farm], do: Visit any table that lost.}
    - {phase: market, minutes: 2, do: The levy and any gifts go to the banker.}
  remember:
    - *fought
    - {picture: icons/gold, says: "Pay the bank the **levy**, and any gold that you gave."}
    - *tax
    - *lords
  past: Parliament’s taxes went by land and goods, though the rich were rated far too low. Ports had to find ships. The Armada never landed, and storms wrecked much of it.
