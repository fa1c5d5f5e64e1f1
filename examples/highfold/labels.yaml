# The words on the board, the mats and the box. A layout puts a number from game.yaml in place of #.
months: [June, July, August]
months_de: [Juni, Juli, August]
rim: "With # players, leave the outer ring empty."
rim_de: "Bei # Personen bleibt der äußere Ring frei."
bell: {name: I go first, name_de: Ich beginne}
barn: "Barn: keep up to # goods"
barn_de: "Scheune: bis zu # Waren"
flags: Flags
flags_de: Fahnen
home: Home land
home_de: Heimat
home_rule: "+# :star: for each such region with your :flag:"
home_rule_de: "+# :star: für jedes solche Gebiet mit deiner :flag:"
turn: Your turn
turn_de: Dein Zug
steps:
  - text: "**Lay a tile.** You may plant a :flag: on it, if its region has none (not on a lake)."
    text_de: "**Plättchen legen.** Hat sein Gebiet keine :flag:, darfst du eine setzen (nie auf Seen)."
  - text: "**Take goods:** one from each tile that it touches."
    text_de: "**Waren nehmen:** eine von jedem angrenzenden Plättchen."
  - text: "**Buy a card,** if you like. A :coin: stands for any good."
    text_de: "**Karte kaufen,** wenn du magst. Jede :coin: ersetzt eine beliebige Ware."
  - text: "**Tidy up.** Refill tiles and cards, and check your barn."
    text_de: "**Aufräumen.** Auslage auffüllen und Scheune prüfen."
blurb: >-
  The snow has gone, and the pass is open. Lead your family up to the valley, lay out its forests and pastures,
  and turn wood, stone, grain and wool into the finest farm on the mountain before the leaves fall.
blurb_de: >-
  Der Schnee ist fort, der Pass ist frei. Führe deine Familie hinauf ins Tal, lege Wälder und Weiden an
  und mach aus Holz, Stein, Korn und Wolle den schönsten Hof am Berg, bevor das Laub fällt.
cards: "# cards"
cards_de: "# Karten"
minutes: "# min"
minutes_de: "# Min."
age: "Age #+"
age_de: "Ab # J."
