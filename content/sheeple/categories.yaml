# One entry per card: three categories, each with text, a dot and an optional example (struck from lists).
# The dots are model-labelled, not tested on children. Each is judged alone, so a card may have no red one, or two.
# Blue: a class of twelve-year-olds has plenty of answers from home, school or stories. Red: it needs an adult’s knowledge.
# Red never means rude. A category that begs for a rude answer at twelve does not belong on any card.
# A card’s id is the number printed on it. Give a new card the next unused id: inserting it renumbers nothing.
- id: 1
  categories:
    - text: Islands
      dot: blue
    - text: Heavy things
      dot: blue
      example: anvil
    - text: Car makes, models, and companies
      dot: red
- id: 2
  categories:
    - text: Things that fly
      dot: blue
    - text: What an alien might look like
      dot: blue
    - text: Phrases with “time” in them
      dot: red
- id: 3
  categories:
    - text: Moving house
      dot: blue
    - text: Kitchen tools
      dot: blue
    - text: Hobbies
      dot: blue
- id: 4
  categories:
    - text: Things people collect
      dot: blue
    - text: Famous duos
      dot: blue
      example: Romeo and Juliet
    - text: Shaped like a circle
      dot: blue
- id: 5
  categories:
    - text: Sharp or spiky
      dot: blue
    - text: Lost at the bottom of the sea
      dot: blue
    - text: What money can’t buy
      dot: blue
- id: 6
  categories:
    - text: Animals you could beat in a race
      dot: blue
    - text: Heard in a courtroom
      dot: red
    - text: Easy to break
      dot: blue
- id: 7
  categories:
    - text: Phone apps
      dot: blue
    - text: What a sheep would learn at school
      dot: blue
    - text: Keeping cool on a hot day
      dot: blue
- id: 8
  categories:
    - text: Parts of a bicycle
      dot: blue
    - text: In the jungle
      dot: blue
    - text: Footwear
      dot: blue
- id: 9
  categories:
    - text: Fabrics
      dot: red
    - text: Kinds of room
      dot: blue
    - text: What children argue about
      dot: blue
- id: 10
  categories:
    - text: Food you eat with a spoon
      dot: blue
    - text: Countries in Africa
      dot: blue
    - text: What makes you laugh
      dot: blue
- id: 11
  categories:
    - text: People who wear a uniform
      dot: blue
    - text: Kinds of TV programme
      dot: blue
    - text: Sold at a bakery
      dot: blue
- id: 12
  categories:
    - text: Words that start with “sun”
      dot: blue
    - text: At the supermarket
      dot: blue
    - text: Terrible presents
      dot: blue
- id: 13
  categories:
    - text: Life in a pond
      dot: blue
    - text: Reasons to celebrate
      dot: blue
    - text: Films with one-word titles
      dot: blue
- id: 14
  categories:
    - text: A football match
      dot: blue
    - text: Sayings with animals in them
      dot: red
    - text: Things with wheels
      dot: blue
- id: 15
  categories:
    - text: Computer words
      dot: blue
    - text: What teachers say all day
      dot: blue
    - text: At the North or South Pole
      dot: blue
- id: 16
  categories:
    - text: Questions children ask
      dot: blue
    - text: Features on a map
      dot: blue
    - text: Sold in pairs
      dot: blue
      example: chopsticks
- id: 17
  categories:
    - text: Scientists and inventors
      dot: red
    - text: Lights in the dark
      dot: blue
    - text: Volcanoes and earthquakes
      dot: blue
- id: 18
  categories:
    - text: At a concert
      dot: blue
    - text: Characters from myths and legends
      dot: blue
    - text: Anything black and white
      dot: blue
      example: dice
- id: 19
  categories:
    - text: Gems and minerals
      dot: blue
    - text: A birthday party
      dot: blue
    - text: What a dragon keeps in its cave
      dot: blue
- id: 20
  categories:
    - text: Opened with a key
      dot: blue
    - text: Found in a newspaper
      dot: red
    - text: Feelings
      dot: blue
- id: 21
  categories:
    - text: Kinds of shop
      dot: blue
    - text: Things you can rent
      dot: red
    - text: Make-believe creatures
      dot: blue
- id: 22
  categories:
    - text: Sweets and chocolate
      dot: blue
    - text: Machines that would puzzle a sheep
      dot: blue
    - text: Jobs
      dot: blue
- id: 23
  categories:
    - text: Video games
      dot: blue
    - text: Stranded on a desert island
      dot: blue
    - text: People in a family
      dot: blue
- id: 24
  categories:
    - text: Animal noises
      dot: blue
    - text: School sports day
      dot: blue
    - text: Countries with red in their flag
      dot: blue
- id: 25
  categories:
    - text: Made of paper
      dot: blue
    - text: Food starting with B
      dot: blue
    - text: Ways to cook
      dot: blue
- id: 26
  categories:
    - text: Seen from a bus window
      dot: blue
    - text: Superpowers
      dot: blue
    - text: Natural wonders
      dot: red
- id: 27
  categories:
    - text: Animals you would hate to hug
      dot: blue
    - text: Punctuation marks and symbols
      dot: blue
    - text: Clothes
      dot: blue
- id: 28
  categories:
    - text: New rules if children were in charge
      dot: blue
    - text: People who work at night
      dot: blue
    - text: Colours
      dot: blue
- id: 29
  categories:
    - text: Sources of energy
      dot: blue
    - text: Sandwich fillings
      dot: blue
    - text: Playground games
      dot: blue
- id: 30
  categories:
    - text: What the wind blows away
      dot: blue
    - text: Sound effects
      dot: blue
      example: splat
    - text: Science fiction gadgets
      dot: blue
- id: 31
  categories:
    - text: Fits in a matchbox
      dot: blue
      example: staple
    - text: At the circus
      dot: blue
    - text: Sports stars
      dot: blue
- id: 32
  categories:
    - text: Board games and card games
      dot: blue
    - text: Sold in a bottle
      dot: blue
    - text: Very loud things
      dot: blue
- id: 33
  categories:
    - text: In the time of the dinosaurs
      dot: blue
    - text: Foods made from milk
      dot: blue
    - text: Rhymes with “sheep”
      dot: blue
- id: 34
  categories:
    - text: Yellow things
      dot: blue
    - text: Uses for a cardboard box
      dot: blue
    - text: What grown-ups have to pay for
      dot: blue
- id: 35
  categories:
    - text: Hung on a wall
      dot: blue
    - text: Flowers
      dot: blue
    - text: What athletes do
      dot: blue
      example: sprint
- id: 36
  categories:
    - text: What you can tie in a knot
      dot: blue
    - text: Baking a cake
      dot: blue
    - text: Boats and ships
      dot: blue
- id: 37
  categories:
    - text: Laboratory equipment
      dot: blue
    - text: Packing for the Moon
      dot: blue
    - text: Pairs of opposites
      dot: blue
- id: 38
  categories:
    - text: On a long journey
      dot: blue
    - text: Something to sit on
      dot: blue
    - text: Words that describe a taste
      dot: blue
      example: tangy
- id: 39
  categories:
    - text: Kinds of tree
      dot: blue
    - text: On a building site
      dot: blue
    - text: In a library
      dot: blue
- id: 40
  categories:
    - text: Where you find buttons
      dot: blue
    - text: Foods that go together
      dot: blue
    - text: Bad places to fall asleep
      dot: blue
- id: 41
  categories:
    - text: Written on signs
      dot: blue
    - text: What grown-ups chat about
      dot: blue
    - text: A camping trip
      dot: blue
- id: 42
  categories:
    - text: Ancient Egypt
      dot: blue
    - text: Places to live
      dot: blue
      example: lighthouse
    - text: Commands for a pet
      dot: blue
- id: 43
  categories:
    - text: Helping the planet
      dot: blue
    - text: Italian dishes
      dot: red
    - text: In a haunted house
      dot: blue
- id: 44
  categories:
    - text: Election day
      dot: red
    - text: Freezing cold
      dot: blue
    - text: How to cheer someone up
      dot: blue
- id: 45
  categories:
    - text: Costumes to dress up in
      dot: blue
    - text: Learning to drive
      dot: red
    - text: Farm animals
      dot: blue
- id: 46
  categories:
    - text: Insects and other bugs
      dot: blue
      example: woodlouse
    - text: School subjects
      dot: blue
    - text: Money around the world
      dot: red
- id: 47
  categories:
    - text: What a magician uses
      dot: blue
    - text: On a pirate ship
      dot: blue
    - text: Fixing up an old house
      dot: red
- id: 48
  categories:
    - text: In a thunderstorm
      dot: blue
    - text: Cartoon characters
      dot: blue
    - text: Inventions that changed the world
      dot: blue
- id: 49
  categories:
    - text: Crunchy food
      dot: blue
    - text: Units of measurement
      dot: blue
      example: light year
    - text: At the airport
      dot: blue
- id: 50
  categories:
    - text: At the bank
      dot: red
    - text: Desserts
      dot: blue
    - text: Places where you wait in line
      dot: blue
- id: 51
  categories:
    - text: Sauces and dips
      dot: blue
    - text: Animals that lay eggs
      dot: blue
      example: platypus
    - text: What a good friend is like
      dot: blue
- id: 52
  categories:
    - text: In your dream treehouse
      dot: blue
    - text: Dances
      dot: blue
      example: limbo
    - text: Outer space
      dot: blue
- id: 53
  categories:
    - text: Bad things to lose
      dot: blue
    - text: Fictional places
      dot: blue
      example: Atlantis
    - text: Other words for “great”
      dot: blue
- id: 54
  categories:
    - text: In a toolbox
      dot: blue
    - text: On a restaurant table
      dot: blue
    - text: Endangered animals
      dot: blue
- id: 55
  categories:
    - text: On a coffee shop’s menu
      dot: red
    - text: Fairy-tale characters
      dot: blue
    - text: Fun in the snow
      dot: blue
- id: 56
  categories:
    - text: Shapes and patterns
      dot: blue
    - text: Famous artists
      dot: red
    - text: Pizza toppings
      dot: blue
- id: 57
  categories:
    - text: Full of holes
      dot: blue
      example: sieve
    - text: What you can run out of
      dot: blue
    - text: Furniture
      dot: blue
- id: 58
  categories:
    - text: At a wedding
      dot: blue
    - text: Zoo animals
      dot: blue
    - text: Things that ring or beep
      dot: blue
- id: 59
  categories:
    - text: You can throw it
      dot: blue
    - text: Birds
      dot: blue
    - text: Countries in Europe
      dot: blue
- id: 60
  categories:
    - text: In a castle
      dot: blue
    - text: Stripy or spotty
      dot: blue
    - text: Sewing and knitting words
      dot: red
- id: 61
  categories:
    - text: Kinds of music
      dot: blue
    - text: What you can build
      dot: blue
    - text: Animals with horns or tusks
      dot: blue
- id: 62
  categories:
    - text: Where you see numbers
      dot: blue
    - text: Ways to cross a river
      dot: blue
    - text: Famous landmarks
      dot: blue
      example: Stonehenge
- id: 63
  categories:
    - text: Languages
      dot: blue
    - text: Easy to draw
      dot: blue
    - text: Parts of a house
      dot: blue
- id: 64
  categories:
    - text: Sour or spicy food
      dot: blue
    - text: Behind the scenes of a film
      dot: red
    - text: Inside a school bag
      dot: blue
- id: 65
  categories:
    - text: Kinds of book
      dot: blue
    - text: A wizard’s shopping list
      dot: blue
    - text: Describe a cat
      dot: blue
- id: 66
  categories:
    - text: Words for telling the time
      dot: blue
    - text: Pets
      dot: blue
    - text: Places ending in “-ia”
      dot: blue
- id: 67
  categories:
    - text: Capital cities
      dot: blue
    - text: Things with a tail
      dot: blue
    - text: Toys
      dot: blue
- id: 68
  categories:
    - text: Sports
      dot: blue
    - text: Skills you have to practise
      dot: blue
    - text: Words that start with “over”
      dot: blue
- id: 69
  categories:
    - text: What a knight needs
      dot: blue
    - text: What comes in the post
      dot: blue
    - text: Under the ground
      dot: blue
- id: 70
  categories:
    - text: What a spy carries
      dot: blue
    - text: Red food
      dot: blue
    - text: Heard in a maths lesson
      dot: blue
- id: 71
  categories:
    - text: Rivers and lakes
      dot: red
    - text: Parts of a car
      dot: blue
    - text: Taller than a house
      dot: blue
- id: 72
  categories:
    - text: What billionaires buy
      dot: blue
    - text: Ways to stay healthy
      dot: blue
    - text: Written on a calendar
      dot: blue
- id: 73
  categories:
    - text: Rainy-day fun
      dot: blue
    - text: Hairstyles
      dot: blue
    - text: How to wake a sleeping giant
      dot: blue
- id: 74
  categories:
    - text: Prizes and rewards
      dot: blue
    - text: Picnic food
      dot: blue
    - text: In a detective story
      dot: blue
- id: 75
  categories:
    - text: Filled with air
      dot: blue
    - text: What you can fold
      dot: blue
    - text: Cities by the sea
      dot: red
- id: 76
  categories:
    - text: Made of wood
      dot: blue
    - text: Vegetables
      dot: blue
    - text: Words that sound alike
      dot: blue
      example: pair, pear
- id: 77
  categories:
    - text: Weather
      dot: blue
    - text: Food that grows on trees
      dot: blue
    - text: Authors
      dot: red
- id: 78
  categories:
    - text: Art and craft supplies
      dot: blue
    - text: Ice-cream flavours
      dot: blue
    - text: Treasures in a museum
      dot: blue
- id: 79
  categories:
    - text: Why the sheep was late for school
      dot: blue
    - text: Faster than you can run
      dot: blue
    - text: Words in business news
      dot: red
- id: 80
  categories:
    - text: Found in an office
      dot: blue
    - text: Emojis
      dot: blue
    - text: A walk in the mountains
      dot: blue
- id: 81
  categories:
    - text: Songs children know
      dot: blue
    - text: Words for a group
      dot: red
      example: swarm
    - text: Fruit
      dot: blue
- id: 82
  categories:
    - text: What a farmer does
      dot: blue
    - text: Signs of spring
      dot: blue
    - text: Words with a silent letter
      dot: blue
- id: 83
  categories:
    - text: Questions at a job interview
      dot: red
    - text: What gets thrown away
      dot: blue
    - text: Lovely smells
      dot: blue
- id: 84
  categories:
    - text: At the theatre
      dot: blue
    - text: In a garden
      dot: blue
    - text: Things that melt
      dot: blue
- id: 85
  categories:
    - text: Baby animals
      dot: blue
    - text: Famous initials
      dot: red
      example: UN
    - text: Things that spin
      dot: blue
- id: 86
  categories:
    - text: Seen in an action film
      dot: blue
    - text: Tasks for a robot
      dot: blue
    - text: Good manners
      dot: blue
- id: 87
  categories:
    - text: Gadgets nobody uses any more
      dot: red
      example: typewriter
    - text: Messy meals
      dot: blue
    - text: Up in a tree
      dot: blue
- id: 88
  categories:
    - text: Anything with a handle
      dot: blue
    - text: At the swimming pool
      dot: blue
    - text: Logos everyone knows
      dot: blue
- id: 89
  categories:
    - text: What a dog does all day
      dot: blue
    - text: Breakfast
      dot: blue
    - text: What a mayor should fix
      dot: red
- id: 90
  categories:
    - text: At the train station
      dot: blue
    - text: Words with a Z in them
      dot: blue
    - text: Things that float
      dot: blue
      example: cork
- id: 91
  categories:
    - text: Villains in stories
      dot: blue
    - text: Places to find water
      dot: blue
    - text: Street food around the world
      dot: red
- id: 92
  categories:
    - text: Good hiding places
      dot: blue
    - text: Ways to send a message
      dot: blue
    - text: Sea creatures
      dot: blue
- id: 93
  categories:
    - text: You can see through it
      dot: blue
    - text: Musical instruments
      dot: blue
    - text: Dog breeds
      dot: blue
- id: 94
  categories:
    - text: Places in a town
      dot: blue
    - text: In the fridge
      dot: blue
    - text: What needs a password
      dot: blue
- id: 95
  categories:
    - text: Places to be quiet
      dot: blue
    - text: People from history books
      dot: blue
    - text: Housework
      dot: blue
- id: 96
  categories:
    - text: Films for children
      dot: blue
    - text: Grains, beans and seeds
      dot: red
    - text: Words with “igh” in them
      dot: blue
      example: sigh
- id: 97
  categories:
    - text: Shiny things
      dot: blue
    - text: A baby’s first words
      dot: blue
    - text: Life before electricity
      dot: blue
- id: 98
  categories:
    - text: Ways to travel
      dot: blue
    - text: What a magnet sticks to
      dot: blue
    - text: Bags and containers
      dot: blue
- id: 99
  categories:
    - text: At the vet’s
      dot: blue
    - text: Words to use instead of “said”
      dot: blue
    - text: Soft and fluffy
      dot: blue
- id: 100
  categories:
    - text: Chemical elements
      dot: blue
    - text: What runs on electricity
      dot: blue
    - text: What a baby needs
      dot: blue
- id: 101
  categories:
    - text: Herbs and spices
      dot: red
    - text: You can climb it
      dot: blue
    - text: Worn on your head
      dot: blue
- id: 102
  categories:
    - text: Phrases a tourist needs
      dot: blue
    - text: What to ask a genie for
      dot: blue
    - text: In the desert
      dot: blue
- id: 103
  categories:
    - text: Food you have to peel
      dot: blue
    - text: Bands and singers
      dot: blue
    - text: What a mouse could use as furniture
      dot: blue
- id: 104
  categories:
    - text: Scary things
      dot: blue
    - text: Borrowed foreign words
      dot: red
      example: karate
    - text: What firefighters use
      dot: blue
- id: 105
  categories:
    - text: Too hot to touch
      dot: blue
    - text: Ways to save money
      dot: red
    - text: A great day out
      dot: blue
- id: 106
  categories:
    - text: Words ending in “-tion”
      dot: blue
    - text: Hellos and goodbyes
      dot: blue
    - text: Animal homes
      dot: blue
- id: 107
  categories:
    - text: Shakespeare’s plays and people
      dot: red
    - text: At a fair or theme park
      dot: blue
    - text: Anything to do with sheep
      dot: blue
      example: crook
- id: 108
  categories:
    - text: Said to be lucky or unlucky
      dot: blue
      example: horseshoe
    - text: Drinks
      dot: blue
    - text: In a classroom
      dot: blue
