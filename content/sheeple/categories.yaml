# One entry per card: three categories, each with text, a dot and an optional example (struck from lists).
# The dots are model-labelled, not tested on children: blue suits age seven, red needs an adult’s knowledge.
- categories:
    - text: Islands
      dot: blue
    - text: Heavy things
      dot: blue
      example: anvil
    - text: Car makes, models, and companies
      dot: red
- categories:
    - text: Things that fly
      dot: blue
    - text: What an alien might look like
      dot: blue
    - text: Phrases with “time” in them
      dot: red
- categories:
    - text: Moving house
      dot: red
    - text: Kitchen tools
      dot: blue
    - text: Animal body parts
      dot: blue
- categories:
    - text: Things people collect
      dot: blue
    - text: Famous duos
      dot: red
    - text: Round like a ball
      dot: blue
- categories:
    - text: Sharp or spiky
      dot: blue
    - text: Lost at the bottom of the sea
      dot: blue
    - text: What money can’t buy
      dot: red
- categories:
    - text: Animals you could beat in a race
      dot: blue
    - text: Heard in a courtroom
      dot: red
    - text: Easy to break
      dot: blue
- categories:
    - text: Phone apps
      dot: red
    - text: Hard to do with hooves
      dot: blue
    - text: Keeping cool on a hot day
      dot: blue
- categories:
    - text: How to look cleverer than you are
      dot: red
    - text: In the jungle
      dot: blue
    - text: Footwear
      dot: blue
- categories:
    - text: Fabrics
      dot: red
    - text: Rooms in any building
      dot: blue
    - text: What children argue about
      dot: blue
- categories:
    - text: Food you eat with a spoon
      dot: blue
    - text: Countries in Africa
      dot: red
    - text: What makes you laugh
      dot: blue
- categories:
    - text: People who wear a uniform
      dot: blue
    - text: Kinds of TV programme
      dot: red
    - text: Sold at a bakery
      dot: blue
- categories:
    - text: Words ending in “ball”
      dot: red
    - text: At the supermarket
      dot: blue
    - text: Terrible presents
      dot: blue
- categories:
    - text: Life in a pond
      dot: blue
    - text: Hard words to spell
      dot: blue
    - text: Films with one-word titles
      dot: red
- categories:
    - text: A football match
      dot: blue
    - text: Sayings with animals in them
      dot: red
    - text: Long and thin
      dot: blue
- categories:
    - text: Computer jargon
      dot: red
    - text: What teachers say all day
      dot: blue
    - text: Horrible smells
      dot: blue
- categories:
    - text: Questions children ask
      dot: blue
    - text: Features on a map
      dot: red
    - text: They come in pairs
      dot: blue
      example: chopsticks
- categories:
    - text: Scientists and inventors
      dot: red
    - text: Lights in the dark
      dot: blue
    - text: Jobs for your own robot
      dot: blue
- categories:
    - text: Parts of the body
      dot: blue
    - text: Terrible passwords
      dot: red
    - text: Black and white
      dot: blue
      example: dice
- categories:
    - text: Gems and minerals
      dot: red
    - text: A birthday party
      dot: blue
    - text: What a dragon keeps in its cave
      dot: blue
- categories:
    - text: Emojis
      dot: blue
    - text: Careers for an ambitious sheep
      dot: red
    - text: Feelings
      dot: blue
- categories:
    - text: Kinds of shop
      dot: blue
    - text: What neighbours fall out over
      dot: red
    - text: Make-believe creatures
      dot: blue
- categories:
    - text: Sticky stuff
      dot: blue
    - text: Human habits that would puzzle a sheep
      dot: red
    - text: Jobs
      dot: blue
- categories:
    - text: Video games
      dot: red
    - text: In the bathroom
      dot: blue
    - text: People in a family
      dot: blue
- categories:
    - text: Animal noises
      dot: blue
    - text: Naughty things to do
      dot: blue
    - text: Flags with red in them
      dot: red
- categories:
    - text: Made of paper
      dot: blue
    - text: Words starting with B
      dot: blue
    - text: Ways to cook
      dot: red
- categories:
    - text: Seen from a bus window
      dot: blue
    - text: Superpowers
      dot: blue
    - text: Dangerous jobs
      dot: red
- categories:
    - text: Animals you would hate to hug
      dot: blue
    - text: Punctuation marks and symbols
      dot: red
    - text: Clothes
      dot: blue
- categories:
    - text: New rules if children were in charge
      dot: blue
    - text: Bones and organs
      dot: red
    - text: Colours
      dot: blue
- categories:
    - text: Sources of energy
      dot: red
    - text: Sandwich fillings
      dot: blue
    - text: Playground games
      dot: blue
- categories:
    - text: What hands can do
      dot: blue
    - text: Sound effects
      dot: blue
      example: splat
    - text: Science fiction gadgets
      dot: red
- categories:
    - text: Smaller than your thumb
      dot: blue
      example: staple
    - text: At the circus
      dot: blue
    - text: What would baffle a time traveller
      dot: red
- categories:
    - text: Board games and card games
      dot: red
    - text: What a goat would try to eat
      dot: blue
    - text: Very loud things
      dot: blue
- categories:
    - text: It’s hard to wait for…
      dot: blue
    - text: Bad things to hear from a pilot
      dot: red
    - text: Rhymes with “sheep”
      dot: blue
- categories:
    - text: Yellow things
      dot: blue
    - text: Uses for a cardboard box
      dot: blue
    - text: Signs you are a grown-up
      dot: red
- categories:
    - text: Hung on a wall
      dot: blue
    - text: Flowers
      dot: red
    - text: Ways to move your body
      dot: blue
      example: tiptoe
- categories:
    - text: Only grown-ups may do this
      dot: blue
    - text: Baking a cake
      dot: blue
    - text: Boats and ships
      dot: red
- categories:
    - text: Laboratory equipment
      dot: red
    - text: Packing for the Moon
      dot: blue
    - text: What parents always say
      dot: blue
- categories:
    - text: At the beach
      dot: blue
    - text: Something to sit on
      dot: blue
    - text: Fancy menu language
      dot: red
      example: drizzled
- categories:
    - text: Kinds of tree
      dot: red
    - text: On a building site
      dot: blue
    - text: Things people lose
      dot: blue
- categories:
    - text: Presents for a penguin
      dot: blue
    - text: Foods that go together
      dot: red
    - text: Bad places to fall asleep
      dot: blue
- categories:
    - text: Written on signs
      dot: blue
    - text: Small-talk topics
      dot: red
    - text: A camping trip
      dot: blue
- categories:
    - text: Jobs that no longer exist
      dot: red
    - text: Places to live
      dot: blue
      example: lighthouse
    - text: Usually shouted
      dot: blue
- categories:
    - text: Helping the planet
      dot: blue
    - text: Italian dishes
      dot: red
    - text: In a haunted house
      dot: blue
- categories:
    - text: Sold in a can
      dot: red
    - text: Freezing cold
      dot: blue
    - text: How to cheer someone up
      dot: blue
- categories:
    - text: Costumes to dress up in
      dot: blue
    - text: Fancy names for colours
      dot: red
    - text: Farm animals
      dot: blue
- categories:
    - text: Insects and other bugs
      dot: blue
      example: woodlouse
    - text: School subjects
      dot: blue
    - text: Money around the world
      dot: red
- categories:
    - text: Noises your body makes
      dot: blue
      example: hiccup
    - text: On a pirate ship
      dot: blue
    - text: Everyday annoyances
      dot: red
- categories:
    - text: Down the back of the sofa
      dot: blue
    - text: Cartoon characters
      dot: blue
    - text: Inventions that changed the world
      dot: red
- categories:
    - text: Crunchy food
      dot: blue
    - text: Units of measurement
      dot: red
      example: fathom
    - text: At the airport
      dot: blue
- categories:
    - text: Advertisers’ favourite words
      dot: red
    - text: Desserts
      dot: blue
    - text: Places where you wait in line
      dot: blue
- categories:
    - text: Sauces and dips
      dot: red
    - text: Animals that lay eggs
      dot: blue
      example: platypus
    - text: What a good friend is like
      dot: blue
- categories:
    - text: Must-haves for a dream treehouse
      dot: blue
    - text: Dances
      dot: red
      example: limbo
    - text: Outer space
      dot: blue
- categories:
    - text: Bad things to find in your shoe
      dot: blue
    - text: Fictional places
      dot: red
      example: Atlantis
    - text: Other words for “great”
      dot: blue
- categories:
    - text: In a toolbox
      dot: blue
    - text: Boring things
      dot: blue
    - text: Endangered animals
      dot: red
- categories:
    - text: Habits people try to break
      dot: red
    - text: Fairy-tale characters
      dot: blue
    - text: Fun in the snow
      dot: blue
- categories:
    - text: Shapes and patterns
      dot: blue
    - text: Famous artists
      dot: red
    - text: Pizza toppings
      dot: blue
- categories:
    - text: Full of holes
      dot: blue
      example: sieve
    - text: It has an expiry date
      dot: red
    - text: Furniture
      dot: blue
- categories:
    - text: Everyday life in 100 years
      dot: red
    - text: Animals to ride to school
      dot: blue
    - text: Better with chocolate
      dot: blue
- categories:
    - text: You can throw it
      dot: blue
    - text: Birds
      dot: blue
    - text: Complaints from hotel guests
      dot: red
- categories:
    - text: In a castle
      dot: blue
    - text: Stripy or spotty
      dot: blue
    - text: Branches of science
      dot: red
- categories:
    - text: Kinds of music
      dot: red
    - text: Things that grow
      dot: blue
    - text: What keeps you awake
      dot: blue
- categories:
    - text: It has numbers on it
      dot: blue
    - text: Ways to cross a river
      dot: blue
    - text: Famous landmarks
      dot: red
      example: Stonehenge
- categories:
    - text: Languages
      dot: red
    - text: Easy to draw
      dot: blue
    - text: Silly things to use as a hat
      dot: blue
      example: teapot
- categories:
    - text: Terrible flavours for toothpaste
      dot: blue
    - text: Behind the scenes of a film
      dot: red
    - text: Inside a school bag
      dot: blue
- categories:
    - text: Restaurant mishaps
      dot: red
    - text: A wizard’s shopping list
      dot: blue
    - text: Describe a cat
      dot: blue
- categories:
    - text: Names for a teddy bear
      dot: blue
    - text: Pets
      dot: blue
    - text: Places ending in “-ia”
      dot: red
- categories:
    - text: Capital cities
      dot: red
    - text: Ingredients for monster soup
      dot: blue
    - text: Toys
      dot: blue
- categories:
    - text: Sports
      dot: blue
    - text: Skills you have to practise
      dot: blue
    - text: Video-call mishaps
      dot: red
- categories:
    - text: Open it, then close it
      dot: blue
    - text: Never put this in a washing machine
      dot: blue
    - text: Under the ground
      dot: blue
- categories:
    - text: What a spy carries
      dot: blue
    - text: At the playground
      dot: blue
    - text: Heard in a maths lesson
      dot: red
- categories:
    - text: Rivers and lakes
      dot: red
    - text: Parts of a car
      dot: blue
    - text: Taller than a house
      dot: blue
- categories:
    - text: What billionaires buy
      dot: red
    - text: Parts of a house
      dot: blue
    - text: Three-letter words
      dot: blue
- categories:
    - text: Rainy-day fun
      dot: blue
    - text: Hairstyles
      dot: red
    - text: How to wake a sleeping giant
      dot: blue
- categories:
    - text: Reasons to cry
      dot: blue
    - text: Picnic food
      dot: blue
    - text: In a detective story
      dot: red
- categories:
    - text: Filled with air
      dot: blue
    - text: Things you fold
      dot: blue
    - text: Cities by the sea
      dot: red
- categories:
    - text: Made of wood
      dot: blue
    - text: Vegetables
      dot: blue
    - text: Words with two meanings
      dot: red
      example: crane
- categories:
    - text: Weather
      dot: blue
    - text: Food that makes children say “Yuck!”
      dot: blue
    - text: Authors
      dot: red
- categories:
    - text: Art and craft supplies
      dot: blue
    - text: Ice-cream flavours
      dot: blue
    - text: Treasures in a museum
      dot: red
- categories:
    - text: Why the sheep was late for school
      dot: blue
    - text: Slippery or slimy
      dot: blue
    - text: Bills and expenses
      dot: red
- categories:
    - text: What people do in a dull meeting
      dot: red
    - text: Stretchy or bouncy
      dot: blue
    - text: A walk in the mountains
      dot: blue
- categories:
    - text: Songs children know
      dot: blue
    - text: Words English borrowed
      dot: red
      example: kayak
    - text: Fruit
      dot: blue
- categories:
    - text: What a sheep dreams about
      dot: blue
    - text: It goes up and down
      dot: blue
    - text: Hiding a silent letter
      dot: red
- categories:
    - text: Questions at a job interview
      dot: red
    - text: What gets thrown away
      dot: blue
    - text: Lovely smells
      dot: blue
- categories:
    - text: Office buzzwords
      dot: red
    - text: In a garden
      dot: blue
    - text: Things that melt
      dot: blue
- categories:
    - text: If it could rain anything…
      dot: blue
    - text: Abbreviations
      dot: red
    - text: Things that spin
      dot: blue
- categories:
    - text: Clichés in action films
      dot: red
    - text: If you were invisible
      dot: blue
    - text: Good manners
      dot: blue
- categories:
    - text: Gadgets nobody uses any more
      dot: red
      example: pager
    - text: Messy meals
      dot: blue
    - text: Up in a tree
      dot: blue
- categories:
    - text: It has a handle
      dot: blue
    - text: At the swimming pool
      dot: blue
    - text: Logos everyone knows
      dot: red
- categories:
    - text: What a dog does all day
      dot: blue
    - text: Breakfast
      dot: blue
    - text: Life’s milestones
      dot: red
- categories:
    - text: A sheep’s disguise
      dot: blue
    - text: Spelt with a Z
      dot: red
    - text: Things that float
      dot: blue
      example: cork
- categories:
    - text: Villains in stories
      dot: blue
    - text: Places to find water
      dot: blue
    - text: Street food around the world
      dot: red
- categories:
    - text: Good hiding places
      dot: blue
    - text: Trends that everyone followed
      dot: red
    - text: Sea creatures
      dot: blue
- categories:
    - text: You can see through it
      dot: blue
    - text: Musical instruments
      dot: blue
    - text: Dog breeds
      dot: red
- categories:
    - text: Fun to act out without a sound
      dot: blue
    - text: In the fridge
      dot: blue
    - text: Songs everyone sings along to
      dot: red
- categories:
    - text: Places to be quiet
      dot: blue
    - text: People from history books
      dot: red
    - text: Housework
      dot: blue
- categories:
    - text: Films for children
      dot: blue
    - text: Nuts, seeds and grains
      dot: red
    - text: Spelt with “oo”
      dot: blue
      example: igloo
- categories:
    - text: Shiny things
      dot: blue
    - text: A baby’s first words
      dot: blue
    - text: Forms and documents
      dot: red
- categories:
    - text: Ways to travel
      dot: blue
    - text: Animals with long tails
      dot: blue
    - text: Bought once, never used
      dot: red
- categories:
    - text: A visit to the doctor
      dot: blue
    - text: Better verbs than “said”
      dot: red
    - text: Soft and fluffy
      dot: blue
- categories:
    - text: Chemical elements
      dot: red
    - text: It needs electricity
      dot: blue
    - text: What a baby needs
      dot: blue
- categories:
    - text: Herbs and spices
      dot: red
    - text: You can climb it
      dot: blue
    - text: What you can hear right now
      dot: blue
- categories:
    - text: Phrases a tourist needs
      dot: red
    - text: Wishes worth making
      dot: blue
    - text: In the desert
      dot: blue
- categories:
    - text: Food you have to peel
      dot: blue
    - text: Bands
      dot: red
    - text: What a mouse could use as furniture
      dot: blue
- categories:
    - text: Scary things
      dot: blue
    - text: Names that are also words
      dot: red
      example: Hazel
    - text: Washed up on a desert island
      dot: blue
- categories:
    - text: Too hot to touch
      dot: blue
    - text: Ways to save money
      dot: red
    - text: A great day out
      dot: blue
- categories:
    - text: An evil genius’s business expenses
      dot: red
    - text: Hellos and goodbyes
      dot: blue
    - text: Animal homes
      dot: blue
- categories:
    - text: Items for a time capsule
      dot: red
    - text: At a fair or theme park
      dot: blue
    - text: Anything to do with sheep
      dot: blue
      example: crook
- categories:
    - text: It breaks, but not by dropping
      dot: red
      example: record
    - text: Drinks
      dot: blue
    - text: Getting ready for bed
      dot: blue
