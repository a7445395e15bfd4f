# The starter pack's riddlegrams. They are model-written.
# A category's first five make its showdown, easiest first; the last two are spares for ties.
categories:
  - name: At the Movies
    riddlegrams:
      - text: Solitary in the Family Residence
        answer: Home Alone
        exact: yes
      - text: Buccaneers of the West Indies
        answer: Pirates of the Caribbean
        exact: yes
      - text: The Sorcerer from Down Under, Apparently
        answer: The Wizard of Oz
        exact: yes
      - text: "Assignment: Cannot Be Done"
        answer: "Mission: Impossible"
        exact: yes
      - text: After Dark Among the Glass Cases and Exhibits
        answer: Night at the Museum
        exact: yes
      - text: Return to What Has Not Happened Yet
        answer: Back to the Future
        exact: yes
      - text: Chaps Sporting the Darkest Shade
        answer: Men in Black
        exact: yes
  - name: Nursery Rhymes
    note: Each is the title or the first line of a rhyme.
    riddlegrams:
      - text: Sparkle, Sparkle, Undersized Ball of Burning Gas
        answer: Twinkle, Twinkle, Little Star
        exact: yes
      - text: A Trio of Rodents Who Cannot See
        answer: Three Blind Mice
        exact: yes
      - text: Bleat, Bleat, Ebony Ewe
        answer: Baa, Baa, Black Sheep
        exact: yes
      - text: The British Capital's River Crossing, Currently Tumbling Earthwards
        answer: London Bridge Is Falling Down
        exact: yes
      - text: Warm, Irritable Bread Rolls
        answer: Hot Cross Buns
        exact: yes
      - text: Paddle, Paddle, Paddle Thy Vessel
        answer: Row, Row, Row Your Boat
        exact: yes
      - text: "\"Bang!\" Says the Stoat's Cousin"
        answer: Pop Goes the Weasel
        exact: yes
  - name: Everyday Sayings
    general: yes
    riddlegrams:
      - text: Tardy Is Preferable to Not at All
        answer: Better late than never
      - text: Rehearsal Produces Flawlessness
        answer: Practice makes perfect
      - text: Deeds Have a Higher Decibel Count Than Vocabulary
        answer: Actions speak louder than words
      - text: Zero Ouch, Zero Profit
        answer: No pain, no gain
      - text: Effortlessly Arrive, Effortlessly Depart
        answer: Easy come, easy go
      - text: Hours and Minutes Are Legal Tender
        answer: Time is money
      - text: Discoverers, Retainers
        answer: Finders keepers
  - name: Happily Ever After
    note: Each is the title of a fairy tale.
    riddlegrams:
      - text: The Unattractive Junior Quacker
        answer: The Ugly Duckling
      - text: Dozing Stunner
        answer: Sleeping Beauty
      - text: Her Royal Highness and the Small Green Vegetable
        answer: The Princess and the Pea
      - text: Kitty with Sturdy Footwear
        answer: Puss in Boots
      - text: The Supreme Ruler's Latest Outfit
        answer: The Emperor's New Clothes
      - text: A Trio of Pint-Sized Porkers
        answer: The Three Little Pigs
      - text: Petite Scarlet Equestrian Head Covering
        answer: Little Red Riding Hood
        accept: Red Riding Hood
  - name: Creature Comments
    note: Each is a saying with an animal in it.
    riddlegrams:
      - text: Release the Feline from the Sack
        answer: Let the cat out of the bag
      - text: The Jumbo in the Chamber
        answer: The elephant in the room
      - text: Restrain Thy Stallions
        answer: Hold your horses
      - text: A Male Bovine Browsing a Porcelain Boutique
        answer: A bull in a china shop
      - text: An Untamed Gander Pursuit
        answer: A wild goose chase
      - text: A Haddock Removed from Its H2O
        answer: A fish out of water
      - text: An Alligator's Cousin's Eye Drops
        answer: Crocodile tears
  - name: Famous Landmarks
    general: yes
    riddlegrams:
      - text: The Tilting Turret of a Tuscan Town
        answer: The Leaning Tower of Pisa
      - text: The Sculpture of Freedom
        answer: The Statue of Liberty
      - text: The Terrific Partition of Beijing's Nation
        answer: The Great Wall of China
      - text: The 24-Carat Garden Entrance River Crossing
        answer: The Golden Gate Bridge
      - text: The Splendid Obstacle of Coral
        answer: The Great Barrier Reef
      - text: The Milk-Coloured Dwelling
        answer: The White House
      - text: The Thousand-Dollar Gorge
        answer: The Grand Canyon
  - name: Animated Films
    riddlegrams:
      - text: The Maned Monarch
        answer: The Lion King
        exact: yes
      - text: Plaything Narrative
        answer: Toy Story
        exact: yes
      - text: Instructions for Coaching One's Fire-Breathing Reptile
        answer: How to Train Your Dragon
        exact: yes
      - text: Contemptible Yours Truly
        answer: Despicable Me
        exact: yes
      - text: Worn with the Seams and Label Showing
        answer: Inside Out
        exact: yes
      - text: Martial Arts Bamboo Muncher
        answer: Kung Fu Panda
        exact: yes
      - text: The Looker and the Brute
        answer: Beauty and the Beast
        exact: yes
  - name: Carols and Festive Songs
    riddlegrams:
      - text: Noiseless Hours of Darkness
        answer: Silent Night
        exact: yes
      - text: Tinkle, Ye Chimes
        answer: Jingle Bells
        exact: yes
      - text: The Dozen 24-Hour Periods of Yuletide
        answer: The Twelve Days of Christmas
        exact: yes
      - text: Adorn the Corridors
        answer: Deck the Halls
        accept: Deck the Hall
      - text: Not at Home, in a Cattle Trough
        answer: Away in a Manger
        exact: yes
      - text: Delight to the Planet
        answer: Joy to the World
        exact: yes
      - text: Saint Nick Is En Route to the Municipality
        answer: Santa Claus Is Coming to Town
        accept: Santa Claus Is Comin' to Town
  - name: Pot Luck
    general: yes
    note: "These could be anything: a thing, a phrase or a title."
    riddlegrams:
      - text: Stone, Stationery, Shears
        answer: Rock, paper, scissors
        accept: Paper, scissors, stone; Scissors, paper, rock
      - text: The Amphibian Who Is Heir to the Throne
        answer: The Frog Prince
      - text: Incisor Pixie
        answer: Tooth fairy
      - text: Joyous Anniversary of Your Delivery
        answer: Happy birthday
      - text: Overheated Canine
        answer: Hot dog
      - text: Junior Oinker's Financial Institution
        answer: Piggy bank
      - text: Stomach Fastener
        answer: Belly button
        accept: Tummy button
  - name: Head to Toe
    note: Each is a saying with a part of the body in it.
    riddlegrams:
      - text: Fracture a Lower Limb!
        answer: Break a leg
      - text: Priced at One Upper Limb Plus One Lower
        answer: Costs an arm and a leg
      - text: Has Garfield Made Off with Thy Lollipop Licker?
        answer: Cat got your tongue?
      - text: I Consist Entirely of Listening Equipment
        answer: I'm all ears
      - text: A Chilly Twenty-Four Inches
        answer: Cold feet
      - text: A Sugary Molar
        answer: A sweet tooth
      - text: Maintain Thy Beard's Parking Spot in a Raised Position
        answer: Keep your chin up
  - name: Children's Bookshelf
    riddlegrams:
      - text: The Extremely Peckish Butterfly-to-Be
        answer: The Very Hungry Caterpillar
        exact: yes
      - text: The Feline Wearing the Headgear
        answer: The Cat in the Hat
        exact: yes
      - text: The Big Cat, the Sorceress and the Clothes Cupboard
        answer: The Lion, the Witch and the Wardrobe
        exact: yes
      - text: Journal of a Feeble Young Goat
        answer: Diary of a Wimpy Kid
        exact: yes
      - text: In Which Spot the Untamed Objects Exist
        answer: Where the Wild Things Are
        exact: yes
      - text: Emerald Hen Produce Plus Cured Pork
        answer: Green Eggs and Ham
        exact: yes
      - text: The Hush-Hush Flower Plot
        answer: The Secret Garden
        exact: yes
  - name: Look to the Skies
    riddlegrams:
      - text: The Dairy-Flavoured Route
        answer: The Milky Way
      - text: Jet-Coloured Gap
        answer: Black hole
      - text: Celebrity Aiming a Ball at the Goal
        answer: Shooting star
      - text: Earth's Companion, Unable to Eat Another Bite
        answer: Full moon
      - text: The Large Kaboom
        answer: The Big Bang
      - text: The Lamps at the Top of the Compass
        answer: The Northern Lights
        accept: Aurora borealis
      - text: The Worldwide Elbow-Room Railway Stop
        answer: The International Space Station
  - name: Curtain Up
    note: Each is a stage show with songs.
    riddlegrams:
      - text: The Noise of Melody
        answer: The Sound of Music
        exact: yes
      - text: The Spook of Pavarotti's Workplace
        answer: The Phantom of the Opera
        exact: yes
      - text: Violinist Up by the Chimney
        answer: Fiddler on the Roof
        exact: yes
      - text: Small Retail Outlet of Dreadful Frights
        answer: Little Shop of Horrors
        exact: yes
      - text: Sunset-Facing Edge Narrative
        answer: West Side Story
        exact: yes
      - text: Aerosol for Securing One's Locks
        answer: Hairspray
        exact: yes
      - text: Crooning During a Downpour
        answer: Singin' in the Rain
  - name: Grandma Always Said
    note: Each is a proverb.
    riddlegrams:
      - text: An Excess of Chefs Ruins the Soup
        answer: Too many cooks spoil the broth
        accept: Too many cooks spoil the stew
      - text: Refrain from Tallying Poultry That Is Still in the Shell
        answer: Don't count your chickens before they hatch
        accept: Don't count your chickens until they're hatched
      - text: One Granny Smith Every 24 Hours Repels the Physician
        answer: An apple a day keeps the doctor away
      - text: The Sparrow Who Beats the Rush Secures the Wriggler
        answer: The early bird catches the worm
        accept: The early bird gets the worm
      - text: A Saucepan Under Surveillance Declines to Bubble
        answer: A watched pot never boils
        accept: A watched kettle never boils
      - text: Inquisitiveness Proved Fatal to the Tabby
        answer: Curiosity killed the cat
      - text: Survey the Scene Prior to Jumping
        answer: Look before you leap
  - name: Science Class
    general: yes
    riddlegrams:
      - text: The Velocity of Illumination
        answer: The speed of light
      - text: Motionless Voltage
        answer: Static electricity
      - text: The Glass Tomato Shed's Consequence
        answer: The greenhouse effect
      - text: Continued Existence of the Keenest Gym-Goers
        answer: Survival of the fittest
      - text: The Every-So-Often Piece of Dining Furniture
        answer: The periodic table
      - text: Nourishment's Series of Metal Links
        answer: The food chain
      - text: Charcoal Shoe Mark
        answer: Carbon footprint
  - name: Beatles Songs
    riddlegrams:
      - text: Banana-Coloured Underwater Vessel
        answer: Yellow Submarine
        exact: yes
      - text: Everything Thou Requirest Equals Affection
        answer: All You Need Is Love
        exact: yes
      - text: Our Nearest Star Is Now Approaching
        answer: Here Comes the Sun
        exact: yes
      - text: My Wish Is to Clasp Thy Palm and Fingers
        answer: I Want to Hold Your Hand
        exact: yes
      - text: Permit That Thing to Exist
        answer: Let It Be
        exact: yes
      - text: Tomorrow, Minus 48 Hours
        answer: Yesterday
        exact: yes
      - text: Greetings, Farewell
        answer: Hello, Goodbye
        exact: yes
  - name: On the Menu
    riddlegrams:
      - text: Jumbled-Up Hen Produce
        answer: Scrambled eggs
      - text: Roman Emperor's Bowl of Leaves
        answer: Caesar salad
      - text: Flock Minder's Pastry
        answer: Shepherd's pie
      - text: Gilled Swimmer and Casino Tokens
        answer: Fish and chips
      - text: Bouncy-Coil Somersaults
        answer: Spring rolls
      - text: Parisian Raising of the Glasses
        answer: French toast
      - text: Pulverised Spuds
        answer: Mashed potatoes
  - name: Playtime
    note: Each is a game.
    riddlegrams:
      - text: Tuneful Seating
        answer: Musical chairs
      - text: Conceal Oneself and Search
        answer: Hide-and-seek
        accept: Hide-and-go-seek
      - text: Serpents and Window Cleaners' Climbing Gear
        answer: Snakes and ladders
        accept: Chutes and ladders
      - text: Affix the Rear Appendage to the Hee-Hawer
        answer: Pin the tail on the donkey
      - text: The Chasing of Unimportant Matters
        answer: Trivial Pursuit
      - text: Vault, Amphibian!
        answer: Leapfrog
      - text: Veracity, or Else a Risky Challenge
        answer: Truth or dare
  - name: History Lesson
    general: yes
    riddlegrams:
      - text: The Chilly Conflict
        answer: The Cold War
      - text: The German Capital's Partition
        answer: The Berlin Wall
      - text: The Massachusetts Earl Grey Shindig
        answer: The Boston Tea Party
      - text: Bill the Vanquisher
        answer: William the Conqueror
      - text: The Factory-Related 360-Degree Turn
        answer: The Industrial Revolution
      - text: The Pebble Era
        answer: The Stone Age
      - text: The Precious Yellow Metal Hurry
        answer: The Gold Rush
  - name: Television Shows
    riddlegrams:
      - text: Absorbent Robert, Right-Angled Trousers
        answer: SpongeBob SquarePants
        exact: yes
      - text: The Amount on the Tag Is the Opposite of Left
        answer: The Price Is Right
        exact: yes
      - text: Which Person Desires a Seven-Figure Bank Balance?
        answer: Who Wants to Be a Millionaire?
        exact: yes
      - text: Burger-Bun Seed Avenue
        answer: Sesame Street
        exact: yes
      - text: More Peculiar Objects
        answer: Stranger Things
        exact: yes
      - text: The Feeblest Loop in the Chain
        answer: The Weakest Link
        accept: Weakest Link
      - text: Dog's-Foot Sentry Duty
        answer: PAW Patrol
        exact: yes
  - name: Wildlife
    note: Each is the name of a creature.
    riddlegrams:
      - text: Ocean Stallion
        answer: Seahorse
      - text: Baby's-Shaker Serpent
        answer: Rattlesnake
      - text: Mallet-Noggin Ocean Predator
        answer: Hammerhead shark
      - text: Fire-Breathing Monster, Take to the Air!
        answer: Dragonfly
      - text: Feathered Singer Who Has Forgotten the Lyrics
        answer: Hummingbird
      - text: Wobbly-Dessert Trout
        answer: Jellyfish
      - text: Lawn Pogo-Stick User
        answer: Grasshopper
  - name: Whatever the Forecast
    note: Each is a saying drawn from the weather.
    riddlegrams:
      - text: Precipitating Felines and Canines
        answer: Raining cats and dogs
      - text: Each Cumulus Boasts a Second-Place-Medal Interior
        answer: Every cloud has a silver lining
      - text: The Tranquillity Preceding the Tempest
        answer: The calm before the storm
      - text: Aboard the Sky Fluff Between Eight and Ten
        answer: On cloud nine
      - text: Make Off with Another Person's Rumble
        answer: Steal someone's thunder
      - text: Shatter the Frozen Water
        answer: Break the ice
      - text: A Lungful of Unstale Atmosphere
        answer: A breath of fresh air
  - name: On the Map
    general: yes
    note: Each is the name of a place.
    riddlegrams:
      - text: The Deceased Ocean
        answer: The Dead Sea
      - text: Elephant-Tusk Shoreline
        answer: Ivory Coast
        accept: Côte d'Ivoire
      - text: Chocolate-Egg Holiday, Surrounded by Water
        answer: Easter Island
        accept: Rapa Nui
      - text: Superhero's Cloak Municipality
        answer: Cape Town
      - text: Internal Organ's Place for a Swim
        answer: Liverpool
      - text: Prickly Christmas Shrub's Timber
        answer: Hollywood
      - text: Brine Lagoon Metropolis
        answer: Salt Lake City
  - name: Classic Novels
    riddlegrams:
      - text: Armed Conflict and Tranquillity
        answer: War and Peace
        exact: yes
      - text: Circling the Globe in 1,920 Hours
        answer: Around the World in Eighty Days
        exact: yes
      - text: Self-Satisfaction and Bias
        answer: Pride and Prejudice
        exact: yes
      - text: Terrific Anticipations
        answer: Great Expectations
        exact: yes
      - text: Narrative Concerning a Pair of Metropolises
        answer: A Tale of Two Cities
        exact: yes
      - text: Undersized Ladies
        answer: Little Women
        exact: yes
      - text: Creature Ranch
        answer: Animal Farm
        exact: yes
  - name: Comic-Book Heroes
    riddlegrams:
      - text: Skipper USA
        answer: Captain America
      - text: Miss Muffet's Unwelcome Guest, Adult Male
        answer: Spider-Man
      - text: The Unbelievable Great Lump
        answer: The Incredible Hulk
      - text: Adolescent, Genetically Altered, Stealthy-Warrior Shelled Reptiles
        answer: Teenage Mutant Ninja Turtles
        accept: Teenage Mutant Hero Turtles
      - text: Chap Who Presses Shirts
        answer: Iron Man
      - text: Physician Peculiar
        answer: Doctor Strange
      - text: Awe-and-Amazement Lady
        answer: Wonder Woman
  - name: Around the House
    riddlegrams:
      - text: Crockery Launderer
        answer: Dishwasher
      - text: Panic Timepiece
        answer: Alarm clock
      - text: Janitor of the Airless Void
        answer: Vacuum cleaner
      - text: Faraway Authority
        answer: Remote control
      - text: Pirate's Trunk of Sketch Artists
        answer: Chest of drawers
      - text: Not-Very-Heavy Tulip Starter
        answer: Light bulb
      - text: Upper-Limb Seat
        answer: Armchair
  - name: Myths and Legends
    general: yes
    riddlegrams:
      - text: The Scottish Lake's Camera-Shy Beast
        answer: The Loch Ness Monster
      - text: The Blade in the Boulder
        answer: The Sword in the Stone
      - text: Red-Breasted Bird, Anorak's Head Cover
        answer: Robin Hood
      - text: Chess Horsemen of the Circular Furniture
        answer: The Knights of the Round Table
      - text: The Detestable Carrot-Nosed Winter Sculpture
        answer: The Abominable Snowman
        accept: The Yeti
      - text: A Sizeable Twelve Inches
        answer: Bigfoot
        accept: Sasquatch
      - text: The Water Feature of Not Being Old
        answer: The Fountain of Youth
  - name: Hit Songs
    riddlegrams:
      - text: Boogieing Female Monarch
        answer: Dancing Queen
        exact: yes
      - text: Peeper of the Striped Big Cat
        answer: Eye of the Tiger
        exact: yes
      - text: Flight of Steps to Paradise
        answer: Stairway to Heaven
        exact: yes
      - text: Our Group Consists of the Title Holders
        answer: We Are the Champions
        exact: yes
      - text: Viaduct Spanning Anxious H2O
        answer: Bridge over Troubled Water
        exact: yes
      - text: Violet Drizzle
        answer: Purple Rain
        exact: yes
      - text: Cease Fretting, Feel Cheerful
        answer: Don't Worry, Be Happy
        exact: yes
  - name: Tasty Talk
    note: Each is a saying with food or drink in it.
    riddlegrams:
      - text: Sofa Spud
        answer: Couch potato
      - text: Tip Over the Legumes
        answer: Spill the beans
      - text: Hardly This Person's Mug of Darjeeling
        answer: Not my cup of tea
      - text: As Chilled as a Gherkin's Big Brother
        answer: As cool as a cucumber
      - text: Return to One's Residence Bearing Rashers
        answer: Bring home the bacon
      - text: Acidic Vineyard Produce
        answer: Sour grapes
      - text: Weep About an Upended Dairy Drink
        answer: Cry over spilt milk
        accept: Cry over spilled milk
  - name: Sporting Terms
    riddlegrams:
      - text: Snapshot Conclusion
        answer: Photo finish
      - text: Headwear Illusion
        answer: Hat-trick
      - text: A Cavity at the First Attempt
        answer: A hole in one
      - text: Shut a Door Loudly, Then Dip a Doughnut
        answer: Slam dunk
      - text: Candle-Lighting Stick's Sharp End
        answer: Match point
      - text: Domestic Jog
        answer: Home run
      - text: Canary-Coloured Ace of Spades
        answer: Yellow card
  - name: Perfect Pairs
    general: yes
    note: Each is two things joined by "and".
    riddlegrams:
      - text: Sodium Chloride and Its Sneezy Companion
        answer: Salt and pepper
      - text: Rumble and Flash
        answer: Thunder and lightning
      - text: Fancy Ribbon Knot and Direction Pointer
        answer: Bow and arrow
      - text: Boulder and Small Bread
        answer: Rock and roll
      - text: Court Case and Blunder
        answer: Trial and error
      - text: Mislaid and Located
        answer: Lost and found
      - text: Haystack's Hidden Item and Online Conversation
        answer: Needle and thread
  - name: Lines from the Movies
    riddlegrams:
      - text: Toward Endlessness, Then Farther Still!
        answer: To infinity and beyond!
        exact: yes
      - text: Biggest City in Texas, Our Crew Possesses a Snag
        answer: Houston, we have a problem
        exact: yes
      - text: Nowhere Else Compares with One's Own Address
        answer: There's no place like home
        exact: yes
      - text: Here's Hoping That Mass Times Acceleration Accompanies Thee
        answer: May the Force be with you
        exact: yes
      - text: Simply Continue Doing the Front Crawl
        answer: Just keep swimming
        exact: yes
      - text: Two-Initial Alien Ring Residence
        answer: E.T. phone home
        exact: yes
      - text: The Person Speaking Is Thy Male Parent
        answer: I am your father
  - name: In the Garden
    note: Each is the name of a plant.
    riddlegrams:
      - text: Dairy-Spread Mug
        answer: Buttercup
      - text: Toxic Wall Climber
        answer: Poison ivy
      - text: Second Planet's Insect Snare
        answer: Venus flytrap
      - text: Vixen's Mitten
        answer: Foxglove
      - text: Fail to Remember Yours Truly? Never!
        answer: Forget-me-not
      - text: Solar Bloom
        answer: Sunflower
      - text: Sapphire Ding-Dong
        answer: Bluebell
  - name: Read the Sign
    note: Each is a warning or a request that you might see posted.
    riddlegrams:
      - text: Exercise Caution Regarding the Hound
        answer: Beware of the dog
        accept: Beware of dog
      - text: Remain Absent from the Lawn
        answer: Keep off the grass
      - text: Kindly Refrain from Bothering the Occupant
        answer: Do not disturb
      - text: Crisis Way Out
        answer: Emergency exit
      - text: Infant Atop Plank
        answer: Baby on board
      - text: Moist Wall Colouring
        answer: Wet paint
      - text: Deceased Conclusion
        answer: Dead end
  - name: Bright Ideas
    general: yes
    note: Each is an invention.
    riddlegrams:
      - text: Stitching Contraption
        answer: Sewing machine
      - text: Fake Cleverness
        answer: Artificial intelligence
      - text: Heated-Atmosphere Party Inflatable
        answer: Hot-air balloon
      - text: Planet-Broad Arachnid's Trap
        answer: The World Wide Web
      - text: Formal-Dance, Sharp-End Sheep Enclosure
        answer: Ballpoint pen
      - text: Chair's Trouser Holder-Upper
        answer: Seat belt
      - text: Brainy Wrist Timepiece
        answer: Smartwatch
  - name: Shakespeare
    note: Each is the title of a play, or a line from one.
    riddlegrams:
      - text: To Exist, or Else to Refrain from Existing
        answer: To be, or not to be
        exact: yes
      - text: The Shopkeeper of Gondola City
        answer: The Merchant of Venice
        exact: yes
      - text: Plenty of Fuss Regarding Zilch
        answer: Much Ado About Nothing
        exact: yes
      - text: Everything's Fine Which Finishes Fine
        answer: All's Well That Ends Well
        exact: yes
      - text: The Entire Planet Is a Platform for Actors
        answer: All the world's a stage
        exact: yes
      - text: A Very Small Village
        answer: Hamlet
        exact: yes
      - text: The Evening After the Eleventh
        answer: Twelfth Night
        exact: yes
  - name: Save Room for Dessert
    riddlegrams:
      - text: Monkey's Favourite Fruit, Divided
        answer: Banana split
      - text: Spicy-Root Loaf Fellow
        answer: Gingerbread man
      - text: Quivering-Gelatine Legumes
        answer: Jelly beans
      - text: Oven-Cooked Largest US State
        answer: Baked Alaska
      - text: Boulder-Strewn Highway
        answer: Rocky road
      - text: Frozen Moisturiser
        answer: Ice cream
      - text: Cheddar Gâteau
        answer: Cheesecake
  - name: Colourful Language
    note: Each is a saying with a colour in it.
    riddlegrams:
      - text: Apprehended with Crimson Palms
        answer: Caught red-handed
      - text: Emerald from Jealousy
        answer: Green with envy
      - text: A Small Ivory Fib
        answer: A little white lie
        accept: A white lie
      - text: On a Single Occasion per Sapphire Lunar Body
        answer: Once in a blue moon
      - text: Made to Giggle Until Flamingo-Coloured
        answer: Tickled pink
      - text: Unfurl the Ruby Rug
        answer: Roll out the red carpet
      - text: Emerging from the Azure
        answer: Out of the blue
  - name: All in a Day's Work
    general: yes
    note: Each is a job.
    riddlegrams:
      - text: Blaze Boxer
        answer: Firefighter
        accept: Fireman
      - text: Upright Joker
        answer: Stand-up comedian
      - text: Existence Sentry
        answer: Lifeguard
      - text: Frisbee's Racehorse Rider
        answer: Disc jockey
        accept: DJ
      - text: Indivisible-Number Clergyman
        answer: Prime minister
      - text: Spectral Author
        answer: Ghostwriter
      - text: Menagerie Goalie
        answer: Zookeeper
  - name: Name That Band
    riddlegrams:
      - text: The Seaside Lads
        answer: The Beach Boys
      - text: The Tumbling Pebbles
        answer: The Rolling Stones
      - text: The Cinnamon and Nutmeg Lasses
        answer: The Spice Girls
      - text: Scarlet Scorching Jalapeños
        answer: Red Hot Chili Peppers
      - text: Chilly Stage Drama
        answer: Coldplay
      - text: Firearms Plus Thorny Blooms
        answer: Guns N' Roses
      - text: A Single Compass Heading
        answer: One Direction
  - name: By Comparison
    note: "Each is a simile: a saying that compares one thing with another."
    riddlegrams:
      - text: As Industrious as a Honey Maker
        answer: As busy as a bee
      - text: As Level as a Crêpe
        answer: As flat as a pancake
      - text: As Lacking in Weight as a Piece of Plumage
        answer: As light as a feather
      - text: Slumber in the Manner of Firewood
        answer: Sleep like a log
      - text: Resembling a Pair of Small Green Vegetables Who Share Accommodation
        answer: Like two peas in a pod
      - text: As Hushed as a Cheese-Loving Rodent
        answer: As quiet as a mouse
      - text: As Sightless as a Flying Cave Dweller
        answer: As blind as a bat
  - name: Blockbusters
    note: Each is the title of a film.
    riddlegrams:
      - text: The Nobleman of the Finger Jewellery
        answer: The Lord of the Rings
        exact: yes
      - text: World of the Gorillas and Chimps
        answer: Planet of the Apes
        exact: yes
      - text: Looters of Noah's Mislaid Boat
        answer: Raiders of the Lost Ark
        exact: yes
      - text: The Empty-Stomach Tournaments
        answer: The Hunger Games
        exact: yes
      - text: Celebrity Armed Conflicts
        answer: Star Wars
        exact: yes
      - text: Spook Smashers
        answer: Ghostbusters
        exact: yes
      - text: Uppermost Firearm
        answer: Top Gun
        exact: yes
  - name: Mixed Bag
    general: yes
    note: "These could be anything: a thing, a phrase or a date."
    riddlegrams:
      - text: Vehicle Marmalade
        answer: Traffic jam
      - text: The Fourth Month's 24 Hours for Nincompoops
        answer: April Fools' Day
      - text: Pail Inventory
        answer: Bucket list
      - text: Bee-Syrup Lunar Body
        answer: Honeymoon
      - text: Honking Bird's Lumps
        answer: Goosebumps
        accept: Goose pimples
      - text: Heavens Scratcher
        answer: Skyscraper
      - text: Cerebral Tempest
        answer: Brainstorm
  - name: Songs from the Screen
    note: Each is a song from a film.
    riddlegrams:
      - text: An Entire Fresh Planet
        answer: A Whole New World
        exact: yes
      - text: One Stirring Utensil's Worth of Sweetener
        answer: A Spoonful of Sugar
        exact: yes
      - text: The Unclothed Essentials
        answer: The Bare Necessities
        exact: yes
      - text: This Cardiac Organ Shall Continue
        answer: My Heart Will Go On
        exact: yes
      - text: Toot Through Pursed Lips as Thou Labourest
        answer: Whistle While You Work
        exact: yes
      - text: Ring of Existence
        answer: Circle of Life
        exact: yes
      - text: Continuing to Have a Pulse
        answer: Stayin' Alive
        accept: Staying Alive
