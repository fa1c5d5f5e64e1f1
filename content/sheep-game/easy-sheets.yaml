# Sheets led by pictures, with few words. Nothing on them says that they are easier.
# Sentences are as in roles.yaml. A role that is not here keeps its usual words, and gets the easy turn record.

- id: easy-farmer
  role: farmer
  about: You have a farm and some sheep. Grow grain. Feed your sheep. Save your gold.
  turn:
    - &look {icon: hourglass, says: "**Look** at the event."}
    - {icon: crops, says: "**Roll** the dice. Get grain."}
    - {icon: sheep, says: "**Feed** your sheep. Get lambs."}
    - &sell {icon: market, says: "**Sell** or keep. You choose!"}
  may:
    - &sell-sheep {icon: sheep, says: "Most years, sell **# sheep** for 1 gold.", numbers: [exchange.sheep-for-gold.no-trades]}
    - &sell-grain {icon: grain, says: "Sell **# grain** for 1 gold.", numbers: [exchange.grain-for-gold]}
    - {icon: sword, says: "**Fight**, or stay home."}
    - {icon: council, says: "Speak up, and vote."}
  rises:
    - {role: knight, says: "A lord gives you a sword."}
    - {role: merchant, says: "Buy a boat with friends."}
  falls:
    - {role: serf, says: "You cannot pay. A lord pays for you. You still play."}

- id: easy-serf
  role: serf
  about: A lord paid for you in a hard year. Now you farm for your lord. Save up to go free.
  turn:
    - *look
    - {icon: crops, says: "**Roll.** Use the Serfs table.", remind: true}
    - {icon: sheep, says: "**Feed** your sheep. Copy Serf’s flock.", remind: true}
    - *sell
  may:
    - *sell-sheep
    - *sell-grain
    - {icon: shield, says: "Buy a shield for **# gold**.", numbers: [arms.shield]}
    - {icon: gold, says: "Save up to go free."}
  rises:
    - {role: retainer, says: "Pay your lord **# gold**.", numbers: [service.serf-to-retainer]}
    - {role: farmer, says: "Then pay **# gold** more.", numbers: [service.retainer-to-freeman]}

- id: easy-baron
  role: baron
  about: You lead your table. Take the tax. Keep your farmers safe.
  turn:
    - {icon: crops, says: "**Roll** last. Add Baron’s spare and the tax total.", remind: true}
    - {icon: sheep, says: "**Feed** your sheep. Get # more for each serf.", numbers: [worked.from-serf], remind: true, only: published}
    - {icon: sheep, says: "**Feed** your sheep. Get lambs.", only: house}
    - {icon: market, says: "**Get** # gold for each serf or retainer.", numbers: [labour.lord-gold], remind: true, only: house}
    - {icon: gold, says: "From turn 2, **pay** your tax.", remind: true}
  may:
    - *sell-sheep
    - *sell-grain
    - {icon: council, says: "Vote for the count."}
    - {icon: deed, says: "Help a farmer. Be their lord."}
  rises:
    - {role: monarch, says: "The barons vote for you."}
  falls:
    - {role: knight, says: "You cannot pay. You serve a lord."}
