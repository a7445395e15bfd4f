# The starter pack's riddlegrams. They are model-written.
# A category's first five make its showdown, easiest first; the last two are spares for ties.
categories:
  - name: At the Movies
    riddlegrams:
      - text: Solitary at One's Residence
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
      - text: The Hush of the Baby Sheep
        answer: The Silence of the Lambs
        exact: yes
      - text: Return to What Has Not Happened Yet
        answer: Back to the Future
        exact: yes
      - text: Gentlemen Wearing the Darkest Shade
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
      - text: The British Capital's River Crossing Reports Structural Failure
        answer: London Bridge Is Falling Down
        exact: yes
      - text: Warm, Irritable Bread Rolls
        answer: Hot Cross Buns
        exact: yes
      - text: Paddle, Paddle, Paddle the Vessel You Own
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
      - text: Feline with Sturdy Footwear
        answer: Puss in Boots
      - text: The Supreme Ruler's Latest Outfit
        answer: The Emperor's New Clothes
      - text: A Trio of Pint-Sized Porkers
        answer: The Three Little Pigs
      - text: Petite Scarlet Equestrian Head Covering
        answer: Little Red Riding Hood
  - name: Creature Comments
    note: Each is a saying with an animal in it.
    riddlegrams:
      - text: Release the Feline from the Sack
        answer: Let the cat out of the bag
      - text: The Jumbo in the Chamber
        answer: The elephant in the room
      - text: Restrain Your Stallions
        answer: Hold your horses
      - text: A Male Bovine Browsing a Porcelain Boutique
        answer: A bull in a china shop
      - text: An Untamed Gander Pursuit
        answer: A wild goose chase
      - text: A Trout on Dry Land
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
      - text: The Snow-Coloured Dwelling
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
        exact: yes
      - text: Not at Home, in a Cattle Trough
        answer: Away in a Manger
        exact: yes
      - text: Delight to the Planet
        answer: Joy to the World
        exact: yes
      - text: Saint Nick Is En Route to the Municipality
        answer: Santa Claus Is Coming to Town
        exact: yes
  - name: Pot Luck
    general: yes
    note: "These could be anything: a thing, a phrase or a title."
    riddlegrams:
      - text: Stone, Stationery, Shears
        answer: Rock, paper, scissors
      - text: The Amphibian Who Is Heir to the Throne
        answer: The Frog Prince
      - text: Incisor Pixie
        answer: Tooth fairy
      - text: Joyous Anniversary of Your Delivery
        answer: Happy birthday
      - text: Overheated Canine
        answer: Hot dog
      - text: Little Bacon Provider's Financial Institution
        answer: Piggy bank
      - text: Stomach Fastener
        answer: Belly button
  - name: Head to Toe
    note: Each is a saying with a part of the body in it.
    riddlegrams:
      - text: Fracture a Lower Limb!
        answer: Break a leg
      - text: Chilly Things to Stand On
        answer: Cold feet
      - text: Priced at One Upper Limb Plus One Lower
        answer: Costs an arm and a leg
      - text: Has the Kitty Made Off with Your Licker?
        answer: Cat got your tongue?
      - text: I Consist Entirely of Listening Equipment
        answer: I'm all ears
      - text: A Sugary Molar
        answer: A sweet tooth
      - text: Maintain Your Beard's Parking Spot in a Raised Position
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
      - text: The Location of the Untamed Objects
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
      - text: Celebrity Firing a Gun
        answer: Shooting star
      - text: Earth's Companion, Unable to Eat Another Bite
        answer: Full moon
      - text: The Large Kaboom
        answer: The Big Bang
      - text: The Lamps Opposite the Southern Ones
        answer: The Northern Lights
      - text: The Worldwide Elbow-Room Railway Stop
        answer: The International Space Station
