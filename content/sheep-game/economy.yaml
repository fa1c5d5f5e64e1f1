# Every number of the Sheep Game. Change one here, and every sheet that names it changes.
# A plain number is from the 1998 rules. A "house" value is ours, and the rulebook's appendix lists it.
# Where it overrules the original, "published" holds the original.

time:
  first-year: 450
  last-year: 1600
  years-a-turn: 25
  turns:
    house: 8
    what: Turns in a game
    why: The original sets no length. Four lessons hold this many, so each turn is a generation from a later age.

start:
  baron-share: 10%
  least-barons: {house: 2, what: Fewest barons, why: A lone baron has nobody to bargain or vote with.}
  farmer: {sheep: 7, grain: 12, gold: 1, swords: 0}
  baron:
    sheep: 12
    grain: 20
    gold: 3
    swords: {house: 2, published: 1–2, what: A baron’s first swords, why: Every baron starts alike.}
  count: {sheep: 0, grain: 0, gold: 4, sword-share: 25%}

classes:
  small-under:
    house: 14
    what: A class is small under this many students
    why: A small class cannot save enough for a trade or a fort.
  small-cost-share:
    house: 1/2
    published: 1
    what: Share of a trade’s or a fort’s cost that a small class pays
    why: Fewer families are there to club together.
  large-from: 30
  fields-an-area: {least: 2, most: 5}

shire:
  most-sheep: 20
  most-seed: 10

flock:
  grain-a-sheep: 3
  lambs-a-sheep:
    house: 1
    what: Lambs from each fed sheep
    why: The original gives no breeding rate, and without one every farm fails.

harvest:
  dice: 3d6
  rows:
    - {roll: 3, percent: 90}
    - {roll: 4, percent: 100}
    - {roll: 5, percent: 200}
    - {roll: 6, percent: 300}
    - {roll: 7, percent: 400}
    - {roll: 8, percent: 500}
    - {roll: 9, percent: 600}
    - {roll: 10-15, percent: 700}
    - {roll: 16-17, percent: 800}
    - {roll: 18, percent: 900}

living:
  # A landholder pays the sheep or the gold.
  sheep: 2
  gold: 1
  food-grain: 2
  # Serfs, retainers and others who live on a wage.
  food-sheep: 1
  landholder-food-sheep:
    house: 0
    published: 1
    what: Sheep that a landholder pays for food, besides living costs
    why: The original names three living costs. Added up, they ruin everyone, so we treat them as alternatives.
  count-gold: {house: 1, what: The count’s living cost in gold, why: The count has no flock to live on.}

exchange:
  sheep-for-gold:
    no-trades: 4
    one-trade: 3
    both-trades:
      house: 2
      what: Sheep for 1 gold, once both mint and merchant are open
      why: Players then trade with them, at their published price.
  sheep-from-gold: 2
  grain-for-gold:
    house: 20
    what: Grain that the moderator takes for 1 gold
    why: The original gives grain no price, so a good harvest would be worth nothing.
  grain-from-gold:
    house: 5
    what: Grain that 1 gold buys from the moderator
    why: Grain is dear to buy, so that it pays to trade with a neighbour.

arms:
  sword: 2
  shield: 1
  supply:
    house: 4
    what: Swords, and shields, that each table’s banker sells in a turn
    why: The original says only that the supply is limited.
  horse: {house: 2, what: A horse’s price in gold, why: Knights get horses but the original names no price.}
  horse-reach: {house: 2, what: Spaces away that a rider may fight, why: A horse needs a use.}
  mercenary:
    house: 1
    what: An unarmed mercenary’s pay, in gold a turn
    why: The original names no wage.

tax:
  crop-to-baron: 1/7
  crop-without-baron: 1/10
  serf-crop:
    house: 1/2
    what: Share of the crop that a serf gives the lord
    why: With less, serfdom would pay better than freedom.
  merchant: 1/10
  count-pay: 2
  monarch-most: 4
  duke-most: 3

realm:
  students-a-gold: 2
  cap-base:
    house: 6
    what: The realm’s upkeep is at most this, plus a sum for each baron besides the monarch
    why: With no ceiling, the crown of a large class always defaults.
  cap-a-baron:
    house: 4
    what: What each of those barons adds to that ceiling
    why: It is the most tax that the crown can take from one.
  table:
    - {barons: 1, duke: 2, monarch: 10}
    - {barons: 2, duke: 4, monarch: 15}
    - {barons: 3, duke: 6, monarch: 20}
    - {barons: 4, duke: 8, monarch: 25}
    - {barons: 5, duke: 10, monarch: 30}
  duke-step:
    house: 2
    what: What each baron beyond the table adds to the duke’s payment
    why: It carries the table on for a large class.
  monarch-step:
    house: 5
    what: What each baron beyond the table adds to the monarch’s payment
    why: It carries the table on for a large class.

service:
  wage-sheep: 1
  attack-every: 2
  retainer-gift: 4
  knight-wage: 1
  knight-due: 2
  seigneur-gets: 2
  baron-gets-serf: 2
  baron-gets-retainer: 1
  seigneur-turns: 2
  serf-to-retainer:
    house: 2
    what: Gold for a serf to become a retainer
    why: Every serf needs a way out at a known price.
  retainer-to-freeman:
    house: 2
    what: Gold for a retainer to go free
    why: Freedom should be within a few turns’ saving.

council:
  war-share: 50%

# The next three sections serve our lessons, and the 1998 rules have no use for them.
invaders:
  strength: {house: 3, what: Invaders’ strength for each family at a table, why: "About two families in three must fight, so the last volunteer matters."}
  after-geld: {house: 3.5, what: Their strength after a geld was paid, why: Peace that is bought must cost something later.}
  fighter-crop: {house: 10, what: Crop that it costs to send a fighter, why: "It is one step down the harvest table: enough to tempt a family to stay home."}
  families-a-place: {house: 4, what: Families at a table for each place in its baron’s hall, why: "If all could shelter, nobody would need to fight."}

labour:
  retainer-crop: {house: 10, what: Crop that a retainer loses by working for the lord, why: "Without it, service would pay better than freedom."}
  lord-gold: {house: 1, what: Gold that each serf or retainer earns the lord, why: "In 1998 a retainer earned a baron nothing, so nobody would want one."}
  scarce-gold: {house: 5, what: The same when workers are scarce, why: It must be worth a lord’s while to bid.}

motions:
  family-sheep: {house: 1, what: Sheep from each family when all share a tax, why: Farmers need a stake in who pays.}
  table-gold: {house: 2, what: Gold that a table’s sheep fetch when all share a tax, why: It spares the banker a sum.}
  geld: {house: 1, what: A family’s geld in gold, why: It must be cheap enough to tempt a council.}
  low-tax: {house: 2, what: A low royal tax in gold, why: It is a promise that wins barons’ votes.}
  families-a-shire: {house: 4, what: Families at a table for each empty shire opened, why: Land must be too scarce to go round.}
  least-bid: {house: 3, what: Lowest bid for an empty shire, why: It is about half of what the land will yield.}
  fixed-grain: {house: 20, what: Grain for 1 gold at the fixed price, why: It is the bank’s price in a usual year.}
  help-gold: {house: 1, what: Gold that a farmer pays for help when wages are free, why: The voters need a stake in the wage law.}
  wage-cap: {house: 1, what: The most gold that the wage law allows a worker, why: Lords must gain by the law.}
  caught: {house: 3, what: Highest roll on which a runaway is sent back, why: A law must leave a serf a way out.}
  lawful: {house: 1, what: Bonus for the council’s claimant to the crown, why: The vote must count in the battle.}
  spoils: {house: 2, what: Gold for each follower of the winner, why: Taking sides must be worth the risk.}
  head-levy: {house: 2, what: A levy by head in gold, why: It raises about as much as the levy by wealth.}
  wealth-levy: {house: 5, what: Gold held for each 1 of a levy by wealth, why: The rich pay more and the poor pay nothing.}
  gift-score: {house: 2, what: Score that 1 gold adds to a fleet, why: A family can give gold in place of a fighter.}

trades:
  mint:
    cost: 40
    upkeep: 2
    small-coin: {gold: 1, fleeces: 5, sheep: 2}
    large-coin: {gold: 10, fleeces: 50, sheep: 20}
    fleece-in: 10
    bullion: {sheep: 4, merchant-gold: 3, merchant-lot: 4, fleeces: 5}
    most-gold: 100
    coins-a-maker: {house: 10, what: Coins that each coinmaker makes in a turn, why: The original leaves a blank.}
    fleeces-a-sheep:
      house: 1
      what: Fleeces from each sheep in a turn
      why: The original is silent. The sheep lives.
    large-coins-advised: {house: 1, what: Large coins that the mint may make in a turn, why: More would flood the game with gold.}
  armourer:
    cost: 30
    upkeep: 2
    metal: {moderator-gold: 3, moderator-lot: 2, merchant-gold: 1}
    sword-parts: 2
    shield-parts: 1
    master-parts: {house: 12, what: Parts that the master armourer makes in a turn, why: A busy forge then earns about as much as a mill.}
    apprentice-parts: {house: 4, what: Parts that an apprentice makes in a turn, why: The original leaves a blank.}
    parts-a-metal: {house: 2, what: Parts from 1 metal, why: One metal then makes one sword.}
    sword: {house: 3, what: The armourer’s opening price for a sword, why: It must cover metal and upkeep.}
    shield: {house: 2, what: The armourer’s opening price for a shield, why: It must cover metal and upkeep.}
  merchant:
    cost: 20
    upkeep: 2
    # The house merchant has no time limit, and gathers during the market.
    minutes: 5
    sheep-a-gold: 2
    lot-sheep:
      house: 3
      published: 10
      what: Sheep in a lot of wool
      why: The published lot costs the merchant more than it fetches on average. Ours pays about as well as the mill.
    lot-fleeces: {house: 10, what: Fleeces in a lot of wool, why: "One lot of wool then costs the merchant about as much as one lot of sheep."}
    most-lots: {house: 10, what: Lots in one voyage, why: A full boat then earns about as much as a busy mill.}
    abroad-lot:
      house: 2
      what: Bullion or metal that 1 gold buys abroad
      why: The original does not say what the merchant pays for them.
  miller:
    cost: 20
    upkeep: {house: 2, what: The miller’s upkeep in gold, why: The other trades pay the same.}
    mill: {grain: 7, flour: 6}
    hand: {grain: 4, flour: 3}
    grain-a-gold: {house: 14, what: Grain that the miller buys for 1 gold, why: The original leaves a blank. It beats the moderator’s price.}
    most-grain: {house: 140, what: Grain that a mill takes in a turn, why: A mill needs a limit.}
    flour-a-gold: {house: 6, what: Flour that the miller sells for 1 gold, why: The original leaves a blank.}
    flour-a-family: {house: 1, what: Flour that feeds a family, why: Flour needs a use.}
  mason:
    cost: 0
    fort: {people: 2, turns: 1}
    castle: {people: 4, turns: 1}
    slow-castle: {people: 2, turns: 2}

bankrupt:
  share: {house: 1/2, what: Share of its cost that a failed trade sells for, why: "Backers get something back, but a loan is still a risk."}

wool:
  dice: 2d6
  rows:
    - {roll: 2-3, gold: 1}
    - {roll: 4-6, gold: 2}
    - {roll: 7-9, gold: 3}
    - {roll: 10-11, gold: 4}
    - {roll: 12, gold: 5}

# For the teacher's papers alone.
secrets:
  storage-gold: 1
  storage-for:
    house: one lot
    published: 10 sheep
    what: Wool that the storage fee keeps abroad for a turn
    why: The fee follows our smaller lot.

forts:
  hill-fort:
    cost: 50
    defenders: 3
    army: 2
    holds: 50
    repair: 10
    repair-turns: 2
  castle:
    cost: 100
    defenders: 10
    army: 3
    holds: 200
    repair: 20
    unrepaired-attacks: 2

combat:
  die: 1d6
  sword: 1
  shield: 1
  command: 1
  death-roll: 1
  sheep-taken:
    house: 2
    published: 1
    what: Sheep that each raider takes
    why: The original gives them to every survivor, so losing costs nothing. Ours go to winners alone, even from a fort.
  rounds:
    house: 3
    published: no limit
    what: Rounds in a battle, at most
    why: A battle must end within the turn.
  claims:
    house: 1
    what: Empty shires that one family may get
    why: Otherwise the quickest player takes all the empty land.
  claims-from-turn:
    house: 4
    what: The turn in which the moderator opens the empty land
    why: By then everyone can run one farm.

advanced:
  manors: {least: 2, most: 7}
  garrison: 1
  fields: {house: 3, what: Fields in a manor, why: The original gives no number.}
  field-roll:
    dice: 1d6
    rows:
      - {roll: 1-2, field: Forest}
      - {roll: 3-4, field: Meadow}
      - {roll: 5-6, field: Farmland}
  hunting-grain: {house: 2, what: Grain from hunting, why: The original gives hunting no yield.}
  fellers: 2
  felling-turns: 1
  labourer-times-mercenary: 2
  meadow-sheep: 10
  forest-turns: 2
  meadow-turns: 1
  crop-fall: 15%
  pasture-sheep: 20
  pasture-fall: 2
