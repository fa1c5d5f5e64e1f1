# Every role, highest rank first, with the sentences of its sheet and its card.
#
# first: what to do on taking the rank.   turn: what happens each turn.   may: its choices.
# The card has those three. The sheet adds "more" choices, and how the family "rises" and "falls".
#
# Each # in a sentence is the next of its "numbers": a path into economy.yaml, or into "worked" in kit.yaml.
# A sentence with "remind" is printed again under the turn record.
# "only" keeps a sentence to the house or the published rules, or to a kit with a class or with none.
# "cards" is how many cards a class of up to 32 gets. "early" ones print first, for the first lesson.
# A trade's "stock" names the columns on its card, and "serves" labels a line for the lord's name.
# A sentence named with & is used again wherever * names it.

- id: monarch
  name: King or Queen
  aliases: [king, queen]
  arms: arms/monarch
  motto: The crown is heavy, and so is the bill.
  about: You rule the realm and lead its army. The taxes come to you, but you must pay for the realm every turn.
  cards: 1
  first:
    - {icon: crown, says: "Take the count’s swords. You chair the council, and defend one table: +# to each roll there.", numbers: [combat.command], only: house}
    - {icon: crown, says: "You take over the count’s office, but may keep sheep.", only: published}
  turn:
    - {icon: crops, says: "Farm as a baron, but pay no royal tax."}
    - {icon: gold, says: "Each turn, collect the tax that you set, up to **# gold** a baron, and any merchant’s tax.", numbers: [tax.monarch-most], only: house}
    - {icon: gold, says: "Each turn, collect up to **# gold** from each baron, and all other taxes owed to the moderator.", numbers: [tax.monarch-most], only: published}
    - {icon: tax, says: "Pay **[upkeep] gold** for the realm every turn, or lose the crown.", only: class}
    - {icon: tax, says: "Pay **1 gold for every # students**, or lose the crown.", numbers: [realm.students-a-gold], only: no-class}
  may:
    - {icon: deed, says: "Name one duke, or sell the title. Name your own knights as your heirs."}
  more:
    - {icon: land, says: "Choose who may buy a baron’s land."}
    - {icon: tax, says: "Check the realm’s bill. At first it is at most # gold, plus # for each other baron.", numbers: [realm.cap-base, realm.cap-a-baron], only: house}
    - {icon: battle, says: "Lead the army against another country, if a baron and # of the council agree.", numbers: [council.war-share]}
    - &make-knights {icon: sword, says: "Give a free player a sword, and gain a knight."}
  falls:
    - {role: baron, says: "You cannot pay for the realm, or you give up the crown."}

- id: heir
  name: Prince or Princess
  aliases: [prince, princess]
  arms: arms/heir
  ranks-with: knight
  motto: Make your friends before you need them.
  about: One day the crown may be yours. Until then you serve the monarch as a knight, and you would be wise to get to know the barons.
  cards: 1
  first:
    - {icon: crown, says: "The monarch makes you a royal knight, and names you as an heir."}
  turn:
    - {icon: sheep, says: "Farm, pay and fight as a knight."}
    - {icon: hourglass, says: "If the monarch dies or steps down, the heir who is first in line claims the crown."}
  may:
    - {icon: council, says: "Ask the barons for their support. If the duke challenges you, they pick sides, and knights follow their baron."}
  rises:
    - {role: monarch, says: "The monarch dies, and you are first in line."}
  falls:
    - {role: knight, says: "The duke challenges you, and wins."}

- id: duke
  name: Duke
  aliases: [duchess]
  arms: arms/duke
  motto: One step from the throne.
  about: You are the monarch’s right hand. You gather the barons’ tax, pass a fixed sum to the crown, and keep what is left over.
  cards: 1
  first:
    - {icon: deed, says: "The monarch names you, or sells you the title. Keep your land, and farm as before."}
  turn:
    - {icon: gold, says: "Each turn, collect up to **# gold** from each baron who is sworn to you. You set the rate.", numbers: [tax.duke-most]}
    - {icon: tax, says: "Pay the monarch **# gold** for each other baron, or lose the title.", numbers: [realm.duke-step], only: house}
    - {icon: tax, says: "Pay the monarch the sum in the rulebook’s table, or lose the title.", only: published}
  may:
    - {icon: crown, says: "When the reign ends, challenge the heir for the crown. Each baron picks a side."}
  more:
    - *make-knights
    - &hire {icon: mercenary, says: "Hire soldiers, called mercenaries."}
  rises:
    - {role: monarch, says: "The monarch dies, and you beat the heir."}
  falls:
    - {role: baron, says: "You cannot pay the monarch, or you give up the title."}

- id: count
  name: Count
  aliases: [countess, bretwalda, dux bellorum]
  arms: arms/count
  motto: When the beacons burn, all eyes turn to you.
  about: You have been chosen to defend the land. You lead the army, and you keep order in the council.
  cards: 1
  early: true
  first:
    - {icon: sword, says: "Sell your flock. Gain **# gold** and **# swords**.", numbers: [start.count.gold, worked.count-swords], only: class}
    - {icon: sword, says: "Sell your flock. Gain **# gold**, and swords for # of the class.", numbers: [start.count.gold, start.count.sword-share], only: no-class}
  turn:
    - {icon: council, says: "**Run the council**, and pick who speaks.", only: house}
    - {icon: gold, says: "From next turn, collect **# gold** for each table. Harvest as usual, add # grain, and skip Flock. Pay the bank **# gold** to live.", numbers: [tax.count-pay, living.food-grain, living.count-gold], only: house}
    - {icon: gold, says: "Collect the pay that the barons agree: **# gold** each at first. Feed your soldiers.", numbers: [tax.count-pay], only: published}
    - {icon: "no", says: "You keep no sheep, serfs, retainers or trade.", only: published}
  may:
    - {icon: battle, says: "Lead the army against invaders. Whenever you lead in person: +# to each roll.", numbers: [combat.command], only: published}
    - {icon: battle, says: "Fight at **one table**: +# to each roll there. **Lend your swords** at any table.", numbers: [combat.command], only: house}
    - {icon: crown, says: "If a baron is crowned, hand over the swords. Buy sheep at once, and farm again.", only: house}
  more:
    - {icon: council, says: "Go to war with another country, if a baron and # of the council agree.", numbers: [council.war-share]}
    - *make-knights
    - *hire
  falls:
    - {role: farmer, says: "A baron is crowned, or you fall in battle. Hand over the army’s swords."}

- id: baron
  name: Baron
  aliases: [baroness, lord, lady]
  arms: arms/baron
  motto: Strong walls need loyal neighbours.
  about: You lead a barony. Its farmers pay you tax, and look to you when invaders come.
  cards: 1
  turn:
    - {icon: crops, says: "Farm last. Add the **Baron’s spare** to your barn. If you lead a table, add its **tax total** too.", remind: true}
    - {icon: sheep, says: "At the market, take **# sheep** from the bank for each of your serfs, and **#** from each knight.", numbers: [worked.from-serf, worked.from-knight], remind: true, only: published}
    - {icon: gold, says: "Take **# gold** from the bank for each serf or retainer, and **# sheep** from each knight.", numbers: [labour.lord-gold, worked.from-knight], remind: true, only: house}
    - {icon: gold, says: "From turn 2, pay the count **# gold**. Once there is a monarch, pay up to **# gold** in royal tax instead.", numbers: [tax.count-pay, tax.monarch-most], remind: true, only: published}
    - {icon: tax, says: "From turn 2, pay the count or the monarch what the law says: **# gold** at most.", numbers: [tax.monarch-most], remind: true, only: house}
  may:
    - {icon: council, says: "Vote for the count, or for a monarch."}
    - {icon: deed, says: "Pay a farmer’s debt, and be their lord."}
    - {icon: shield, says: "Shelter a few: take **# sheep** from a retainer, or give a knight a sword.", numbers: [service.retainer-gift], only: house}
    - {icon: sword, says: "Give a free player a sword, and gain a knight.", only: published}
  more:
    - {icon: battle, says: "Hire soldiers, and attack a neighbour."}
  rises:
    - {role: monarch, says: "The barons vote for you."}
    - {role: duke, says: "The monarch gives or sells you the title."}
  falls:
    - {role: knight, says: "You cannot pay, or you lose all your land. You serve another lord."}
    - {role: farmer, says: "You sell your barony."}

- id: seigneur
  name: Seigneur
  aliases: [seigneuress]
  arms: arms/seigneur
  motto: Help a neighbour, and your household grows.
  about: You are a free farmer with other families in your care. Look after them, and you will soon be a baron. Say it “sen-YUR”.
  cards: 3
  first:
    - {icon: deed, says: "You are now lord of a serf or a retainer. Farm and pay tax as before."}
  turn:
    - {icon: sheep, says: "At the market, take **# sheep** from the bank for each of your serfs and retainers.", numbers: [worked.from-servant], only: published}
    - {icon: gold, says: "At the market, take **# gold** from the bank for each of your serfs and retainers.", numbers: [labour.lord-gold], only: house}
    - {icon: crops, says: "Add your serf’s crop tax to your barn.", only: house}
    - {icon: up, says: "In your # turn as a lord, become a **baron**. Your serfs still pay you, but your table does not.", numbers: [worked.seigneur-turn], only: published}
    - {icon: up, says: "As your # turn as a lord ends, become a **baron**, who pays royal tax and no crop tax. Your table does not pay you.", numbers: [worked.seigneur-turn], only: house}
  may:
    - {icon: shield, says: "Your serfs and retainers defend you if you call. They attack only once in # turns.", numbers: [service.attack-every]}
  more:
    - {icon: gold, says: "Take # gold to make a serf a retainer, and # more to set them free. You may ask for less.", numbers: [service.serf-to-retainer, service.retainer-to-freeman]}
  rises:
    - {role: baron, says: "Take a baron’s card, but no new goods."}
  falls:
    - &to-serf {role: serf, says: "You cannot pay. Whoever pays is your lord. You play on, and can win freedom."}

- id: knight
  name: Knight
  aliases: [dame]
  arms: arms/knight
  motto: A sword is given, and a promise goes with it.
  about: You have taken a lord’s sword and promised to use it. In return you have a wage, a protector and a place among the great.
  cards: 6
  early: true
  serves: My lord
  first:
    - {icon: sword, says: "Your lord gives you a sword, and protects you.", only: published}
    - {icon: sword, says: "Take a lord’s sword. **Invaders never raid you.**", only: house}
  turn:
    - {icon: sheep, says: "Farm and pay tax as before. At each market, give your lord **# sheep**: you owe #, less your wage of #.", numbers: [worked.from-knight, service.knight-due, service.knight-wage]}
    - {icon: battle, says: "Fight when your lord calls, and vote as your lord asks. You cannot run a trade or have serfs."}
  may:
    - &market {icon: market, says: "Buy, sell or save at every market."}
    - {icon: up, says: "Ask to leave. Your lord, the monarch or all the other barons can let you go.", only: published}
    - {icon: up, says: "To go free, give back the sword with **# gold**. Or ask your lord or the monarch to let you go.", numbers: [service.retainer-to-freeman], only: house}
  more:
    - {icon: horse, says: "Ride a horse to fight up to # shires away.", numbers: [arms.horse-reach], only: house}
  rises:
    - {role: heir, says: "You serve the monarch, who names you as an heir."}
    - &to-count {role: count, says: "The barons vote for you."}
  falls:
    - {role: farmer, says: "You leave your lord, or your lord sells the barony."}

- id: mint
  name: Master of the Mint
  aliases: [minter, moneyer, coinmaker]
  arms: arms/mint
  ranks-with: merchant
  motto: Wool goes in, and gold comes out.
  about: You strike the realm’s coins from bars of metal, called bullion, and sell them for sheep and fleeces.
  cards: 1
  stock: [Bullion bought, Coins made, Coins sold, Bullion left, Fleeces left]
  first:
    - {icon: gold, says: "Pay **# gold** to open. Friends may chip in.", numbers: [trades.mint.cost]}
  turn:
    - {icon: tax, says: "From next turn, pay **# gold** upkeep. It feeds you: add # grain to your barn, and use Serf’s flock.", numbers: [trades.mint.upkeep, living.food-grain], only: house}
    - {icon: tax, says: "Pay **# gold** upkeep, as well as your food.", numbers: [trades.mint.upkeep], only: published}
    - {icon: bullion, says: "Buy bullion: 1 from the bank for **# sheep**, or # from the merchant for **# gold**, or 1 for # fleeces.", numbers: [trades.mint.bullion.sheep, trades.mint.bullion.merchant-lot, trades.mint.bullion.merchant-gold, trades.mint.bullion.fleeces]}
    - {icon: anvil, says: "1 bullion makes 1 coin, small or large. Each worker makes up to # coins. Only you make large ones.", numbers: [trades.mint.coins-a-maker]}
    - {icon: gold, says: "Sell a **# gold** coin for # sheep or # fleeces. Sell a **# gold** coin for # sheep or # fleeces.", numbers: [trades.mint.small-coin.gold, trades.mint.small-coin.sheep, trades.mint.small-coin.fleeces, trades.mint.large-coin.gold, trades.mint.large-coin.sheep, trades.mint.large-coin.fleeces]}
    - {icon: "no", says: "Make at most # gold a turn, and no more than **# large coin**.", numbers: [trades.mint.most-gold, trades.mint.large-coins-advised], only: house}
    - {icon: "no", says: "Make at most # gold a turn.", numbers: [trades.mint.most-gold], only: published}
  may:
    - {icon: fleece, says: "Shear sheep, # at a time, for # fleece each.", numbers: [trades.mint.fleece-in, trades.mint.fleeces-a-sheep]}
    - &bankrupt {icon: down, says: "**Cannot repay?** Sell up for # of the cost, share that out, and be a farmer again.", numbers: [bankrupt.share], only: house}
  more:
    - &apprentice {icon: quill, says: "Take on an apprentice, for a wage that you agree."}
    - &vote {icon: council, says: "Speak and vote in the council."}
  rises: [*to-count]
  falls:
    - &to-apprentice {role: apprentice, says: "You cannot pay your tax, so you work for someone else."}

- id: armourer
  name: Armourer
  aliases: [armorer, smith]
  arms: arms/armourer
  ranks-with: merchant
  motto: Every quarrel ends up at your anvil.
  about: You turn metal into swords and shields. Once your forge is lit, the moderator stops selling them, and every soldier must come to you.
  cards: 1
  stock: [Metal bought, Swords made, Shields made, Gold taken, Left unsold]
  first:
    - {icon: gold, says: "Pay **# gold** to open. Friends may chip in. Sell your flock: you keep no sheep.", numbers: [trades.armourer.cost]}
  turn:
    - {icon: tax, says: "From next turn, pay **# gold** upkeep. Harvest as usual, add # grain to your barn, and skip Flock.", numbers: [trades.armourer.upkeep, living.food-grain], only: house}
    - {icon: tax, says: "Pay **# gold** upkeep, as well as your food.", numbers: [trades.armourer.upkeep], only: published}
    - {icon: metal, says: "Buy metal: 1 from the merchant for **# gold**, or # from the bank for **# gold**.", numbers: [trades.armourer.metal.merchant-gold, trades.armourer.metal.moderator-lot, trades.armourer.metal.moderator-gold]}
    - {icon: anvil, says: "1 metal makes # parts, and you can make # parts a turn. A sword takes # parts, and a shield takes #.", numbers: [trades.armourer.parts-a-metal, trades.armourer.master-parts, trades.armourer.sword-parts, trades.armourer.shield-parts]}
    - {icon: sword, says: "Sell a sword for **# gold**, and a shield for **# gold**. Only the council can change your prices.", numbers: [trades.armourer.sword, trades.armourer.shield]}
  may:
    - {icon: quill, says: "Hire an apprentice to make # more parts.", numbers: [trades.armourer.apprentice-parts]}
    - {icon: market, says: "Sell swords only to free players. The moderator now sells no swords or shields.", only: published}
    - {icon: market, says: "The bank pays that for swords, but buys no shields. Pay for your metal out of that.", only: house}
    - *bankrupt
  more: [*vote]
  rises: [*to-count]
  falls: [*to-apprentice]

- id: merchant
  name: Merchant
  aliases: [trader]
  arms: arms/merchant
  motto: Fair winds and a full hold.
  about: You buy at home and sell across the sea. You learn what your wool is worth only after the voyage, so every cargo is a gamble.
  cards: 2
  stock: [Sheep bought, Gold paid, Lots sold, Gold taken, Goods left]
  first:
    - {icon: gold, says: "Pay **# gold** for a boat. Friends may chip in. Your flock is your first cargo.", numbers: [trades.merchant.cost]}
  turn:
    - {icon: tax, says: "From next turn, pay **# gold** upkeep. Harvest as usual, add # grain to your barn, and skip Flock.", numbers: [trades.merchant.upkeep, living.food-grain], only: house}
    - {icon: tax, says: "Pay **# gold** upkeep, as well as your food.", numbers: [trades.merchant.upkeep], only: published}
    - {icon: sheep, says: "Buy from **players only**: # sheep for 1 gold. They may let you pay after the voyage.", numbers: [trades.merchant.sheep-a-gold], only: house}
    - {icon: sheep, says: "You have # minutes to gather goods. Pay farmers 1 gold for # sheep.", numbers: [trades.merchant.minutes, trades.merchant.sheep-a-gold], only: published}
    - {icon: boat, says: "**Sail last**, with up to # lots. A lot is **# sheep** or # fleeces. Ask the moderator to roll the price.", numbers: [trades.merchant.most-lots, trades.merchant.lot-sheep, trades.merchant.lot-fleeces], only: house}
    - {icon: boat, says: "Sell whole lots of **# sheep** to the moderator, who rolls the price after the voyage.", numbers: [trades.merchant.lot-sheep], only: published}
    - {icon: crown, says: "Pay the monarch # of your profit. Round down.", numbers: [tax.merchant], only: house}
    - {icon: crown, says: "Tax: give the monarch # of your income.", numbers: [tax.merchant], only: published}
  may:
    - *bankrupt
  more:
    - {icon: metal, says: "Abroad, 1 gold buys # metal or # bullion.", numbers: [trades.merchant.abroad-lot, trades.merchant.abroad-lot]}
    - {icon: anvil, says: "Sell the armourer 1 metal for # gold.", numbers: [trades.armourer.metal.merchant-gold]}
    - {icon: bullion, says: "Sell the mint # bullion for # gold, or 1 for # fleeces.", numbers: [trades.mint.bullion.merchant-lot, trades.mint.bullion.merchant-gold, trades.mint.bullion.fleeces]}
    - *vote
  rises: [*to-count]
  falls: [*to-apprentice]

- id: miller
  name: Miller
  arms: arms/miller
  ranks-with: merchant
  motto: While the sails turn, nobody goes hungry.
  about: You buy the farmers’ spare grain and grind it into flour. Your millstones waste less than any pair of hands, and that is where your profit lies.
  cards: 2
  stock: [Grain bought, Gold paid, Flour made, Gold taken, Flour left]
  first:
    - {icon: gold, says: "Pay **# gold** for a mill. Friends may chip in.", numbers: [trades.miller.cost]}
  turn:
    - {icon: tax, says: "From next turn, pay **# gold** upkeep. It feeds you: add # grain to your barn, and use Serf’s flock.", numbers: [trades.miller.upkeep, living.food-grain], only: house}
    - {icon: tax, says: "Pay your upkeep (# gold), as well as your food.", numbers: [trades.miller.upkeep], only: published}
    - {icon: grain, says: "Buy from players: **# grain for 1 gold**. Your mill takes up to # grain a turn.", numbers: [trades.miller.grain-a-gold, trades.miller.most-grain]}
    - {icon: mill, says: "Grind every **# grain** into **# flour**.", numbers: [trades.miller.mill.grain, trades.miller.mill.flour]}
    - {icon: flour, says: "Sell **# flour for 1 gold**, to players or to the bank.", numbers: [trades.miller.flour-a-gold]}
  may:
    - {icon: food, says: "Sell flour to the hungry: # flour feeds a family, and saves it # grain.", numbers: [trades.miller.flour-a-family, living.food-grain]}
    - {icon: grain, says: "Grind your own grain too."}
    - *bankrupt
  more: [*apprentice, *vote]
  rises: [*to-count]
  falls: [*to-apprentice]

- id: mason
  name: Mason
  aliases: [builder, stonemason]
  arms: arms/mason
  ranks-with: merchant
  motto: Kings come and go, but good walls stay.
  about: You design and build the forts that keep families and flocks safe. Start with timber, and work your way up to stone.
  cards: 2
  stock: [Built for, Fort or castle, Crew, Wages paid, Fee taken]
  first:
    - {icon: quill, says: "It costs nothing to start. Find a customer!"}
  turn:
    - {icon: crops, says: "Farm and pay tax as before."}
    - {icon: fort, says: "For a **hill fort**, your customer pays the moderator **# gold**. It takes # people # turn to build. With # or more defenders, it multiplies their score by #.", numbers: [forts.hill-fort.cost, trades.mason.fort.people, trades.mason.fort.turns, forts.hill-fort.defenders, forts.hill-fort.army]}
    - {icon: castle, says: "A **castle** costs **# gold**. It takes # people # turn, or # people # turns. With # or more defenders, it multiplies their score by #.", numbers: [forts.castle.cost, trades.mason.castle.people, trades.mason.castle.turns, trades.mason.slow-castle.people, trades.mason.slow-castle.turns, forts.castle.defenders, forts.castle.army]}
    - {icon: sheep, says: "Walls help the whole table against invaders. A fort shelters # sheep, and a castle #.", numbers: [forts.hill-fort.holds, forts.castle.holds], only: house}
    - {icon: "no", says: "Design a fort, or work on a castle, before you design a castle."}
  may:
    - {icon: gold, says: "Name your own fee, on top of the cost."}
    - {icon: council, says: "Hire free players, for a wage that you agree."}
  rises: [*to-count]
  falls: [*to-apprentice]

- id: farmer
  name: Farmer
  aliases: [freeman, freewoman, shepherd, shepherdess]
  arms: arms/farmer
  motto: Your land, your flock, your choice.
  about: You are free, and your family farms its own piece of the map, called a shire. Feed your flock, save for a bad year, and choose your friends well.
  turn:
    - {icon: crops, says: "Roll for your harvest. Your baron takes **# of the crop** as tax.", numbers: [tax.crop-to-baron]}
    - {icon: lamb, says: "Each sheep eats **# grain**, and then has **# lamb**.", numbers: [flock.grain-a-sheep, flock.lambs-a-sheep]}
    - {icon: food, says: "Your family lives on **# grain**, and **# sheep** or # gold.", numbers: [living.food-grain, living.sheep, living.gold], only: house}
    - {icon: food, says: "Living costs are **# sheep** or # gold. Food is **# grain** and **# sheep** more.", numbers: [living.sheep, living.gold, living.food-grain, living.landholder-food-sheep], only: published}
  may:
    - {icon: council, says: "Speak and vote in the council, and bargain with anyone."}
    - {icon: market, says: "Sell sheep and grain, or keep them."}
  more:
    - {icon: sword, says: "Buy a sword, and join a battle.", only: published}
    - {icon: sword, says: "When invaders come: **fight**, **stay home**, or **swear** to your baron.", only: house}
    - {icon: land, says: "Claim empty land. It is yours if nobody disputes it that turn.", only: published}
  rises:
    - {role: merchant, says: "Buy a boat with friends, for # gold.", numbers: [trades.merchant.cost]}
    - {role: knight, says: "Accept a lord’s sword."}
    - {role: seigneur, says: "Pay a neighbour’s debt."}
  falls:
    - *to-serf
    - {role: retainer, says: "You give a lord # sheep, for safety.", numbers: [service.retainer-gift]}

- id: apprentice
  name: Apprentice
  arms: arms/apprentice
  ranks-with: retainer
  motto: Every master was once a beginner.
  about: You work for the master of a trade and learn how it is done. It is a fresh start for a family that has lost its land or cannot pay its tax.
  cards: 1
  serves: My master
  first:
    - {icon: quill, says: "Agree your wage, and the turn when you go free."}
  turn:
    - {icon: crops, says: "If you have a farm, harvest as a farmer."}
    - {icon: sheep, says: "Use the **Serf’s flock** column. Then pay **# sheep** for food, and collect your wage.", numbers: [living.food-sheep]}
    - &unfree {icon: "no", says: "You have no sword, no vote and no business."}
  may:
    - {icon: anvil, says: "Make # parts for an armourer, or # coins for a mint.", numbers: [trades.armourer.apprentice-parts, trades.mint.coins-a-maker]}
    - *market
  rises:
    - {role: farmer, says: "The turn that you agreed has come."}
  falls: [*to-serf]

- id: retainer
  name: Retainer
  arms: arms/retainer
  motto: A safe roof is worth a few sheep.
  about: You have joined a lord’s household. You help to defend it, and you have a steady wage in return.
  cards: 6
  early: true
  serves: My lord
  first:
    - {icon: sheep, says: "Give a lord # sheep or more. Skip this if you were a serf, or have lost your land.", numbers: [service.retainer-gift], only: published}
    - {icon: sheep, says: "Were you free? Give your lord any sword, and **# sheep** out of Sheep now.", numbers: [service.retainer-gift], only: house}
  turn:
    - {icon: crops, says: "Harvest as a farmer, but use the **Serf’s flock** column: your wage of # sheep feeds you.", numbers: [service.wage-sheep], only: published}
    - {icon: crops, says: "Harvest as a farmer, but your **crop is # less**, fight or no fight. Use **Serf’s flock**.", numbers: [labour.retainer-crop], only: house}
    - &defend {icon: shield, says: "Defend your lord. Attack at most once in # turns.", numbers: [service.attack-every], only: published}
    - {icon: shield, says: "Fight invaders. They **never raid you**.", only: house}
    - *unfree
  may:
    - {icon: up, says: "Pay your lord **# gold**, and go free. Or accept a sword and land, and be a knight.", numbers: [service.retainer-to-freeman]}
  more: [*market]
  rises:
    - {role: farmer, says: "Buy your freedom."}
    - {role: knight, says: "Accept a sword and land."}
  falls: [*to-serf]

- id: serf
  name: Serf
  aliases: [villein]
  arms: arms/serf
  motto: Hard times pass, and the sun comes up again.
  about: A lord paid your family’s debt, and now you farm for that lord. You still make your own choices, and there is a way back to freedom.
  cards: 8
  early: true
  serves: My lord
  first:
    - {icon: deed, says: "Keep your farm. Give your lord any sword.", only: house}
  turn:
    - {icon: crops, says: "Use the mat’s **Serfs** table and **Serf’s flock** column. Your lord takes # of your crop. You pay no levy.", numbers: [tax.serf-crop], only: house}
    - {icon: crops, says: "Ask the moderator what tax you pay. Your lord pays you **# sheep**, which feeds you.", numbers: [service.wage-sheep], only: published}
    - *defend
    - {icon: shield, says: "You must fight invaders, and defend your lord.", only: house}
    - *unfree
  may:
    - {icon: market, says: "Buy, sell or save. Your gold is your own."}
    - {icon: up, says: "Pay your lord **# gold** to be a retainer, and **# more** to go free. You can bargain!", numbers: [service.serf-to-retainer, service.retainer-to-freeman]}
  rises:
    - {role: retainer, says: "Pay your lord, or ask to rise for free."}
    - {role: farmer, says: "As a retainer, buy your freedom."}

- id: chronicler
  name: Chronicler
  arms: arms/chronicler
  motto: What you write is what will be remembered.
  about: You stand outside the struggle and write its history. You have no land to lose and no tax to pay. When the game ends, the class will hear its story from you.
  spare-only: true
  cards: 1
  early: true
  turn:
    - {icon: hourglass, says: "**Listen** to what the year brings."}
    - {icon: crops, says: "**Visit** a different table. Who had a good harvest? Who is worried, and why?"}
    - {icon: market, says: "**Watch** the market. Who made the best bargain?"}
    - {icon: council, says: "**Attend** the council. Note each vote, battle and change of rank."}
    - {icon: quill, says: "**Write** it all down, with the best thing that you heard anyone say."}
    - {icon: "no", says: "Write about families, **never a real person**."}
  more:
    - {icon: council, says: "Ask any family: what was your hardest choice? Whom do you trust? Was that fair?"}
    - {icon: quill, says: "Draw a scene instead of writing it."}
    - {icon: secret, says: "Keep a table’s secrets."}
    - {icon: land, says: "Ask to join the game as a family."}
