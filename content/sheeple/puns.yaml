# root: the sheep word punned on. picture: a file in templates/art/puns.
# A card’s id is the number printed on it. Give a new card the next unused id: inserting it renumbers nothing.
- id: 1
  text: You prog-ram a robot to tidy your bedroom.
  move: 3
  root: ram
  picture: robot
- id: 2
  text: Your elegant new hat turns out to be a lamb-shade.
  move: -1
  root: lamb
  picture: lampshade
- id: 3
  text: Your flock-and-roll band sells out a stadium.
  move: 4
  root: flock
  picture: rock-star
- id: 4
  text: You study really herd and come top of the class.
  move: 3
  root: herd
  picture: top-marks
- id: 5
  text: Who needs four legs? You ride to school on a ewe-nicycle!
  move: 3
  root: ewe
  picture: unicycle
- id: 6
  text: You all ram-ble on and on in the library. Shh!
  move: -2
  root: ram
  picture: library
- id: 7
  text: You pass your driving test and zoom off in a Lamb-orghini.
  move: 5
  root: lamb
  picture: sports-car
- id: 8
  text: You rush off to your new job only hoof dressed.
  move: -2
  root: hoof
  picture: half-dressed
- id: 9
  text: Your bread wins first prize at the fair. Hip, hip, hoof-ray!
  move: 3
  root: hoof
  picture: baguettes
- id: 10
  text: You win a race in your new submarine. You are un-bleat-able!
  move: 3
  root: bleat
  picture: submarine
- id: 11
  text: You yawn in the class photo. How em-baa-rrassing!
  move: -1
  root: baa
  picture: yawn
- id: 12
  text: You put on sunglasses and become a Holly-wool star.
  move: 5
  root: wool
  picture: film-star
- id: 13
  text: You squeeze into a tutu and become a baa-llerina.
  move: 2
  root: baa
  picture: ballerina
- id: 14
  text: You shrink in a hot bath, and come out looking sheepish.
  move: -4
  root: sheep
  picture: shrink
- id: 15
  text: You clean the carpet instead of nibbling it. Hay, good job!
  move: 1
  root: hay
  picture: vacuum
- id: 16
  text: You climb Mount Everest. Where there’s a wool, there’s a way!
  move: 4
  root: wool
  picture: mountain
- id: 17
  text: You write Mary a birthday card. It says “I love ewe”.
  move: 2
  root: ewe
  picture: card
- id: 18
  text: The teacher says to bring a pen. Yours has four fences and a gate.
  move: -1
  root: pen
  picture: pen
- id: 19
  text: You count the people on the bus, fall a-sheep and miss your stop.
  move: -4
  root: sheep
  picture: bus
- id: 20
  text: You set your alarm flock and are up before the farmer.
  move: 2
  root: flock
  picture: alarm-clock
- id: 21
  text: You give yourself a haircut. It’s a shear disaster.
  move: -3
  root: shear
  picture: haircut
- id: 22
  text: You fall off your skateboard and graze your knee. Then the lawn.
  move: -2
  root: graze
  picture: skateboard
- id: 23
  text: You fly a space-sheep to the Moon. One giant leap for lamb-kind!
  move: 5
  root: sheep
  picture: rocket
- id: 24
  text: You pull the wool over your eyes and walk into a lamp post.
  move: -2
  root: wool
  picture: lamp-post
- id: 25
  text: You hold the map upside down and have to make a ewe-turn.
  move: -3
  root: ewe
  picture: map
- id: 26
  text: You go out to tea, and remember to say “fleece”.
  move: 1
  root: fleece
  picture: tea
- id: 27
  text: You stroll along on two legs, straight onto a baa-nana skin.
  move: -2
  root: baa
  picture: banana
- id: 28
  text: You learn three whole chords on the ewe-kulele.
  move: 1
  root: ewe
  picture: ukulele
- id: 29
  text: You leap up and score the winning shot at baa-sketball.
  move: 2
  root: baa
  picture: basketball
- id: 30
  text: With home-grown pom-poms, you make a great shear-leader.
  move: 2
  root: shear
  picture: cheerleader
- id: 31
  text: You discover comics and stay up way pasture bedtime.
  move: -2
  root: pasture
  picture: bedtime
- id: 32
  text: You knit all through maths, and get your sums com-bleat-ly wrong.
  move: -1
  root: bleat
  picture: scarf
- id: 33
  text: You join the fleece force and get your very own whistle.
  move: 3
  root: fleece
  picture: police
- id: 34
  text: You find out who stole the grass. Bravo, Shearlock Holmes!
  move: 4
  root: shear
  picture: detective
- id: 35
  text: You get online and learn to surf the inter-knit.
  move: 1
  root: knit
  picture: internet
- id: 36
  text: Hooves and keyboards don’t mix. You de-bleat all your homework.
  move: -4
  root: bleat
  picture: delete
- id: 37
  text: You bounce off the trampoline and make a crash lamb-ding.
  move: -3
  root: lamb
  picture: trampoline
- id: 38
  text: Hoof-us pocus! You pull a rabbit out of a hat.
  move: 3
  root: hoof
  picture: magic
- id: 39
  text: You learn to tie shoelaces. All four shoes. Wool done!
  move: 1
  root: wool
  picture: shoelaces
- id: 40
  text: You go skiing straight after a haircut. It’s absolutely fleecing!
  move: -3
  root: fleece
  picture: freezing
- id: 41
  text: You go on a ram-page with your first shopping trolley.
  move: -3
  root: ram
  picture: trolley
- id: 42
  text: You stop chewing the pieces and win the chess champion-sheep.
  move: 4
  root: sheep
  picture: chess
