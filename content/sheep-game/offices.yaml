# Jobs that pupils do for the whole class, while still playing their own families. Sentences are as in roles.yaml.

- id: herald
  name: Herald
  arms: arms/moderator
  early: true
  turn:
    - {icon: hourglass, says: "**Read the news** aloud, as a town crier would."}
    - {icon: council, says: "**Read each motion**, and its options."}
    - {icon: die, says: "**Keep time.** The turn’s slide gives the minutes. Call out when one is left."}
    - {icon: crops, says: "You still play your own family."}

- id: clerk
  name: Clerk
  arms: arms/chronicler
  early: true
  turn:
    - {icon: council, says: "**Count the votes.** Serfs and retainers have none. A die settles a tie."}
    - {icon: quill, says: "**Write each law** on the board."}
    - {icon: shield, says: "**Keep the spare cards**, and hand them out. The moderator brings Serf cards."}
    - {icon: battle, says: "**Fill in the battle form.** You still play your own family."}
