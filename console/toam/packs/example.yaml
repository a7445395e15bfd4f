# A question pack for toam. Replace these model-written examples with your own,
# then run: toam pack check FILE
#
# Put quotation marks around a text that holds ": " or " #", or that starts with punctuation.

# Three on a Match. A category's first five riddlegrams are its showdown; the rest are spares.
categories:
  - name: Children's Books
    note: Each answer is a title.  # The host reads this out first.
    riddlegrams:
      - text: A Ravenous Future Butterfly
        answer: The Very Hungry Caterpillar
        exact: yes  # Only the exact words are right; the screen shows quotation marks.
      - text: Emerald Hen Produce with Cured Pork
        answer: Green Eggs and Ham
        exact: yes
      - text: The Backyard Nobody Is Told About
        answer: The Secret Garden
        exact: yes
      - text: Jim and the Enormous Fuzzy Fruit
        answer: James and the Giant Peach
        exact: yes
      - text: The Feline Wearing Headgear
        answer: The Cat in the Hat
        exact: yes
      - text: The Location of Untamed Objects
        answer: Where the Wild Things Are
        exact: yes
  - name: Around the House
    riddlegrams:
      - text: Molar Broom
        answer: Toothbrush
      - text: Entrance Chime
        answer: Doorbell
      - text: Mug Plank
        answer: Cupboard
      - text: Limb Seat
        answer: Armchair
      - text: Blaze Location
        answer: Fireplace
      - text: Not-Heavy Tulip Starter
        answer: Light bulb
  - name: Things People Say
    general: yes  # General knowledge, for the third place on the board.
    riddlegrams:
      - text: Every Hour, Every Day, in Figures
        answer: 24/7
      - text: Restrain Your Stallions
        answer: Hold your horses
      - text: Until We Meet Again, Florida Reptile
        answer: See you later, alligator
      - text: Fracture a Lower Limb
        answer: Break a leg
      - text: Retain the Leftover Coins
        answer: Keep the change
      - text: Extended Period, Zero Sightings
        answer: Long time no see

# Five-Card Risk. A round takes nine statements.
statements:
  - text: A hexagon has six sides.
    answer: true
  - text: Mars is larger than the Earth.
    answer: false
  - text: Lisbon is the capital of Portugal.
    answer: true
  - text: A violin has five strings.
    answer: false
  - text: A right angle is ninety degrees.
    answer: true
  - text: The Nile flows into the Red Sea.
    answer: false
  - text: Bronze is mostly copper.
    answer: true
  - text: A century is a thousand years.
    answer: false
  - text: A tadpole grows into a frog or a toad.
    answer: true

# What the special symbol wins. Remove the # signs to name a prize:
# special:
#   name: A weekend by the sea
#   value: 1500
# For a sidebar game, write "sidebar: yes" in place of the value.
