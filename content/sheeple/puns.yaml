# root: the sheep word punned on. picture: a file in templates/sheeple/art/puns.
- text: You prog-ram a robot to tidy your bedroom.
  move: 3
  root: ram
  picture: robot
- text: Your elegant new hat turns out to be a lamb-shade.
  move: -1
  root: lamb
  picture: lampshade
- text: Your flock-and-roll band sells out a stadium.
  move: 4
  root: flock
  picture: rock-star
- text: You study really herd and come top of the class.
  move: 3
  root: herd
  picture: top-marks
- text: Four legs? Two legs? You ride to school on a ewe-nicycle!
  move: 3
  root: ewe
  picture: unicycle
- text: You take all your cousins to the library. You can be herd for miles.
  move: -2
  root: herd
  picture: library
- text: You pass your driving test and zoom off in a Lamb-orghini.
  move: 5
  root: lamb
  picture: sports-car
- text: You rush off to your new job only hoof dressed.
  move: -2
  root: hoof
  picture: half-dressed
- text: Your baa-guettes win first prize at the village fair.
  move: 3
  root: baa
  picture: baguettes
- text: You explore the ocean as captain of a yellow sub-merino.
  move: 3
  root: merino
  picture: submarine
- text: You let out an enormous yarn in the middle of the school photo.
  move: -1
  root: yarn
  picture: yawn
- text: You put on sunglasses and become a Holly-wool star.
  move: 5
  root: wool
  picture: film-star
- text: You squeeze into a tutu and become a baa-llerina.
  move: 2
  root: baa
  picture: ballerina
- text: You take a hot bath and shrink. You have never felt so small.
  move: -4
  root: felt
  picture: shrink
- text: You hoof-er the green carpet instead of nibbling it.
  move: 1
  root: hoof
  picture: vacuum
- text: You climb Mount Everest. Where there’s a wool, there’s a way!
  move: 4
  root: wool
  picture: mountain
- text: Your heart-felt birthday card makes Mary cry with joy.
  move: 2
  root: felt
  picture: card
- text: The teacher says to bring a pen. Yours has four fences and a gate.
  move: -1
  root: pen
  picture: pen
- text: You count the people on the bus, fall a-sheep and miss your stop.
  move: -4
  root: sheep
  picture: bus
- text: You set your alarm flock and are up before the farmer.
  move: 2
  root: flock
  picture: alarm-clock
- text: You try cutting your own hair. It’s a shear disaster.
  move: -3
  root: shear
  picture: haircut
- text: You fall off your skateboard and graze your knee. Then the lawn.
  move: -2
  root: graze
  picture: skateboard
- text: You fly a space-sheep to the Moon. One giant leap for lamb-kind!
  move: 5
  root: sheep
  picture: rocket
- text: You pull the wool over your own eyes and walk into a lamb-post.
  move: -2
  root: wool
  picture: lamp-post
- text: You hold the map upside down and have to make a ewe-turn.
  move: -3
  root: ewe
  picture: map
- text: You go out to tea and remember to say ‘fleece’ and ‘thank ewe’.
  move: 1
  root: fleece
  picture: tea
- text: You stroll along on two legs, straight onto a baa-nana skin.
  move: -2
  root: baa
  picture: banana
- text: You learn three whole chords on the ewe-kulele.
  move: 1
  root: ewe
  picture: ukulele
- text: You leap up and score the winning shot at baa-sketball.
  move: 2
  root: baa
  picture: basketball
- text: You grow your own pom-poms and are made head shear-leader.
  move: 2
  root: shear
  picture: cheerleader
- text: You discover comics and stay up way pasture bedtime.
  move: -2
  root: pasture
  picture: bedtime
- text: You knit your brows so hard in maths that you make a scarf.
  move: -1
  root: knit
  picture: scarf
- text: You join the fleece force and get your very own whistle.
  move: 3
  root: fleece
  picture: police
- text: You crack the case of the missing grass. Bravo, Shear-lock Holmes!
  move: 4
  root: shear
  picture: detective
- text: You get online and learn to surf the inter-knit.
  move: 1
  root: knit
  picture: internet
- text: Hooves and keyboards don’t mix. You de-bleat all your homework.
  move: -4
  root: bleat
  picture: delete
- text: You bounce off the t-ram-poline and land in a hedge.
  move: -3
  root: ram
  picture: trampoline
- text: You pull a rabbit out of a hat. The crowd is a-grazed!
  move: 3
  root: graze
  picture: magic
- text: You tie your own shoelaces. All four shoes. Wool done!
  move: 1
  root: wool
  picture: shoelaces
- text: You go skiing straight after a haircut. It’s absolutely fleecing!
  move: -3
  root: fleece
  picture: freezing
- text: On your first shopping trip, you ram the trolley into the tins.
  move: -3
  root: ram
  picture: trolley
- text: You stop chewing the pieces and win the chess champion-sheep.
  move: 4
  root: sheep
  picture: chess
