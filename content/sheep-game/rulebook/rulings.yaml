# The rulings that are words, not numbers. The rulebook and the charts print each as a whole
# sentence, and the rulebook's appendix lists them all, under "about".
# house: our rule. published: what the published rules print in its place.
# ask: with no such sentence, they print this question and a line to answer on.
# was: the published rule that ours overrules, as the appendix words it.
# A # stands for the economy's value at the path in "number". A "was" that needs others lists them in "was-numbers".

generations:
  about: The game
  house: Between turns we leap ahead, so each turn is a generation from a later age.
bankers:
  about: Bankers
  house: A pupil at each table is the banker, who buys, sells and takes payments for the moderator.
  published: The moderator is the banker for every table.
  was: The moderator ran the bank.
map:
  about: The map
  house: Our map shows the old counties of England.
  published: Any map of the shires will do. This one shows England’s old counties.
  was: It had the Domesday shires.
london:
  about: The game
  house: The market and the council meet in London, and nobody may fight there.
  ask: What is London for?
record:
  about: The game
  house: What you write in your boxes is the true record of what you own.
baronies:
  about: The game
  house: Each farmer’s shire belongs to a barony, which is a group of neighbours led by a baron.
  ask: Which baron does each farmer pay?
rounding:
  about: The game
  house: Round a share of the class to the nearest whole number, and round every other sum down.
  ask: How do we round our sums?
score:
  about: The game
  house: Your wealth is your gold, plus your goods at the bank’s usual prices, plus what your trades and forts cost. A serf or a retainer takes off the price of going free.
  ask: How do we tell how well a family did?

turn:
  about: The game
  house: Each turn has its news, a council, a choice for every family, and four steps of sums.
  published: The moderator may change the order of the steps.
baron-last:
  about: Farming
  house: A baron collects the crop tax while the others farm, and farms last.
year:
  about: A year
  house: Sheep eat and graze once a turn.
  published: Sheep eat and graze every year.
  was: Sheep ate and grazed every year.
harvest:
  about: Harvest
  house: Each family rolls once, however many shires it has.
  published: Each shire rolls. The moderator may choose to have one roll for each player, or one for the whole country.
  was: Each shire rolled, unless the moderator chose another way.
extra-shire:
  about: Farming
  house: "For each extra shire, pay your tax again. Add your spare grain again too, and # more, as you eat only once."
  number: living.food-grain
seed:
  about: Farming
  house: You never lose your seed.
  ask: Can a family lose its seed?
unfed:
  about: Farming
  house: A sheep that is not fed dies.
  ask: What happens to a sheep that is not fed?
crowded:
  about: Farming
  house: Sheep that your land has no room for must be sold that turn.
  ask: What happens to sheep that have no room?
famine:
  about: Farming
  house: In any turn, grain may be bought, lent or given before the sheep are fed.
food:
  about: Food
  house: You pay one kind of living cost, and it includes your food.
  published: Everyone pays for food as well as tax and any other living costs.
  was: Food was paid for on top of other living costs.
debt:
  about: Debt and service
  house: You may sell goods at once to pay a debt.
  ask: May you sell goods to pay a debt?
nobody-pays:
  about: Debt and service
  house: A family that nobody pays for serves the crown, so nobody leaves the game.
  ask: What if nobody will pay for a family?
noble-debt:
  about: Debt and service
  house: A baron who cannot pay becomes a knight or a retainer, and the table elects a new baron.
other-debts:
  about: Debt and service
  house: A retainer or an apprentice who cannot pay becomes a serf, and a serf is let off the debt.
both-open:
  about: Trades
  house: Once a mint and a merchant are both open, families sell sheep to them instead.
  published: The moderator’s sheep prices last until a mint and a merchant are both open.

people:
  about: Serfs
  house: Nobody is bought or sold. Only a shire’s deed changes hands, and a serf serves whoever holds it.
  published: A lord may pass a serf’s deed to another lord, whom that family then serves.
  was: A lord could trade serfs.
serf-farm:
  about: Debt and service
  house: A serf keeps the farm, and pays no levy.
  ask: Does a serf keep the farm?
servants-farm:
  about: Debt and service
  house: Retainers and apprentices still farm, and pay a farmer’s crop tax.
apprentice:
  about: Debt and service
  house: An apprentice goes free on the turn that was agreed.
  ask: When does an apprentice go free?
lone-seigneur:
  about: Debt and service
  house: A seigneur with no serf or retainer left is a farmer again.
new-baron:
  about: Debt and service
  house: A seigneur rises at the end of a turn.
knight-leaves:
  about: Debt and service
  house: "A knight may go free by giving back the sword with # gold."
  number: service.retainer-to-freeman
wages:
  about: Labour
  house: "Each serf or retainer earns the lord # gold a turn from the bank, after wages."
  was: "The bank gave a baron # sheep for each serf and # for each retainer, and a seigneur # for each. The lord paid their wages."
  was-numbers: [service.baron-gets-serf, service.baron-gets-retainer, service.seigneur-gets]
  ask: Who pays their wages?
  number: labour.lord-gold
retainer-works:
  about: Workers
  house: "Working for the lord takes # off a retainer’s crop every turn, and fighting takes no more."
  number: labour.retainer-crop
hiring:
  about: Workers
  house: "When workers are scarce, each earns the lord # gold, and any free family may make them an offer."
  number: labour.scarce-gold
moving:
  about: Workers
  house: A serf who goes to a new lord becomes a retainer.

host:
  about: Invaders
  house: "Invaders come to every table, with a strength of # for each family there."
  number: invaders.strength
fighter:
  about: Invaders
  house: "To send a fighter takes # off your crop."
  number: invaders.fighter-crop
muster:
  about: Invaders
  house: Serfs, retainers and knights must fight, and mercenaries will not.
lending:
  about: Invaders
  house: Swords may be lent to any free fighter.
lost-weapon:
  about: Invaders
  house: "A fighter who rolls # loses one weapon, but the roll counts."
  number: combat.death-roll
held:
  about: Invaders
  house: If the table’s total is as high as the invaders’ strength, everyone there is safe.
beaten:
  about: Invaders
  house: If it is lower, each family rolls for the event, but retainers and knights are safe.
hall:
  about: Invaders
  house: "A baron can shelter one retainer or knight for every # families at the table, and always at least one."
  number: invaders.families-a-place
geld:
  about: Invaders
  house: "A geld buys peace for one turn, but the next invaders have a strength of # for each family."
  number: invaders.after-geld

motions:
  about: The council
  house: Each turn brings a motion with two or three options, and the one with most votes becomes law.
voices:
  about: The council
  house: Serfs and retainers may speak, but they have no vote.
who-elects:
  about: Elections
  house: If every family pays the count, every family votes for the count.
  was: Only the barons voted for the count.
crown-tie:
  about: The council
  house: If the barons’ vote for a monarch is tied, the free farmers choose between them.
shared-tax:
  about: Royal tax
  house: "A monarch may lower the barons’ tax and, if the council agrees, take # sheep from each free farmer and knight."
  was: The monarch taxed only barons and merchants.
  number: motions.family-sheep
succession:
  about: The crown
  house: When a monarch steps down, the heir and the duke fight one round for the crown, and free farmers pick their own side.
  was: The heir inherited unless the duke challenged, and barons picked the sides.

election:
  about: The realm
  house: The vote for the count is at the first council, and a die settles a tie.
  ask: What settles a tied vote for the count?
count-farm:
  about: The realm
  house: A farmer who becomes count sells the flock, keeps the farm, and is paid from the next turn.
  ask: What becomes of the count’s farm?
count-job:
  about: The count
  house: >-
    The count chairs the council, and a monarch takes over this job. A herald reads the news,
    and a clerk counts the votes.
  ask: Who runs the council?
  was: The count only led the army.
old-count:
  about: The realm
  house: When a baron is crowned, the old count hands over the army’s swords, is a farmer again, and may buy sheep at once.
default:
  about: The realm
  house: If the crown cannot pay, the barons elect again.
  ask: Who rules if the crown cannot pay?
levies:
  about: The realm
  house: Levies go to the bank, even when there is a monarch.
heir:
  about: The realm
  house: An heir pays and is paid as the monarch’s knight.
realm-table:
  about: The realm
  house: Late in the game, the moderator may replace the upkeep with the sum in the table.
  ask: When does the monarch pay by the table?

traders-farm:
  about: Trades
  house: Traders may still grow grain, and they write their stock on their trade card.
  ask: May a trader still farm?
voyage:
  about: Voyages
  house: The merchant gathers goods during the market, buys only from players, and sails last.
  published: "Once a turn, the merchant has # minutes to gather goods."
  was: "The merchant had # minutes to gather goods."
  number: trades.merchant.minutes
first-upkeep:
  about: Trades
  house: Upkeep begins the turn after a trade opens.
sells-flock:
  about: Trades
  house: A new armourer sells the flock, and a new merchant ships it.
credit:
  about: Trades
  house: Sellers may agree to be paid after the voyage.
bankrupt:
  about: Trades
  house: "A trader who cannot repay sells the trade to the bank for # of its cost, shares that among those who are owed, and is a farmer again with no debt."
  number: bankrupt.share
unsold-arms:
  about: Trades
  house: The bank buys the armourer’s unsold swords at the opening price, but no shields.
merchant-tax:
  about: Wool tax
  house: "The merchant pays the monarch # of the profit."
  published: "The merchant pays the monarch # of all income."
  was: "The tax was # of all income."
  number: tax.merchant
fleece:
  about: Trades
  house: A sheep lives on after it is sheared.
flour:
  about: Trades
  house: The miller may sell flour to players or to the bank.
  ask: Who buys flour?
mason:
  about: Trades
  house: A mason keeps a flock, and pays a farmer’s living costs.

claims:
  about: Claims
  house: >-
    When the moderator opens the empty land, the council decides whether it goes by lot, by sale
    or by the crown’s gift. A free family may get # shire.
  number: combat.claims
  published: A claim to empty land stands if nobody has disputed it by the end of the turn.
  was: Any claim stood if nobody disputed it that turn.
deeds:
  about: Land
  house: Write each shire that you win on your sheet, and cross out any that you lose.
new-fields:
  about: Land
  house: If the map has no empty shire left, clear new fields, which count as one.
reach:
  about: Battle
  house: A family may attack a shire next to its own. A baron may attack any shire next to the barony.
  ask: How far away may a family attack?
aim:
  about: Battle
  house: Attackers say first whether it is a raid for sheep or a conquest for land.
  published: Attackers name the shire that they are attacking.
mercenary:
  about: Battle
  house: Mercenaries come unarmed.
one-battle:
  about: Battle
  house: The class fights one battle a turn, and anyone may join before the first roll.
leader:
  about: Battle
  house: The leader’s bonus counts only once for each soldier.
walls:
  about: Battle
  house: Walls multiply the defenders’ total.
  ask: Do walls multiply each roll, or the total?
tie:
  about: Battle
  house: Defenders win a tie.
  ask: Who wins a tie?
fallen:
  about: Battle
  house: A fallen soldier’s roll still counts, and the family plays on without the sword.
  ask: Does that roll still count?
rounds:
  about: Rounds
  house: "A battle has # rounds at most."
  published: There is no limit to the number of rounds.
  was: There was no limit.
  number: combat.rounds
raids:
  about: Raids
  house: "Raiders who win take # sheep each, even from a fort. Beaten attackers take none."
  published: "In each battle, every fighter who survives takes # sheep from outside the walls."
  was: "Every fighter who survived took # sheep, but none from inside walls."
  number: combat.sheep-taken
conquest:
  about: Conquest
  house: A conquest wins the shire, but never a family’s home.
  was: Any shire could be taken.
  published: Attackers who win take the land.
shelter:
  about: Battle
  house: Sheep inside are safe unless the attackers win. Against invaders, walls multiply the whole table’s total.
  published: Sheep inside the walls are safe until the walls fall.

fields:
  about: Fields
  house: A die decides what each field is.
  ask: How do we find out what each field is?
fallow:
  about: Fields
  house: One fallow turn brings back a field’s full yield. Left longer, it becomes meadow.
  published: A fallow field becomes meadow.
