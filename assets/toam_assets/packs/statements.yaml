# The starter pack's true-or-false statements, for Five-Card Risk. They and their facts are
# model-written.
statements:
  - text: A giraffe has twice as many neck bones as a human.
    answer: false
    fact: Giraffes and humans both have seven.
  - text: A newborn baby has more bones than an adult.
    answer: true
  - text: Wild penguins live at the North Pole.
    answer: false
    fact: There are none in the Arctic. Nearly all live in the southern half of the world.
  - text: Linen is made from the flax plant.
    answer: true
  - text: The numbers on opposite faces of a standard die add up to seven.
    answer: true
  - text: Flamingos get their pink colour from their food.
    answer: true
  - text: Worker honeybees are all female.
    answer: true
  - text: Sharks appeared on Earth before dinosaurs did.
    answer: true
  - text: Shakespeare was still alive when the United States declared its independence.
    answer: false
    fact: He died in 1616, 160 years earlier.
  - text: The platypus lays eggs.
    answer: true
  - text: A standard violin has six strings.
    answer: false
    fact: It has four, tuned to G, D, A and E.
  - text: A perfect game of tenpin bowling scores 200.
    answer: false
    fact: Twelve strikes in a row score 300.
  - text: Brass is a mixture of iron and lead.
    answer: false
    fact: Brass is made of copper and zinc.
  - text: Green tea and black tea come from unrelated plants.
    answer: false
    fact: Both come from the same plant. The leaves for black tea are left to oxidise.
  - text: An octopus has three hearts.
    answer: true
  - text: Mercury is a liquid at room temperature.
    answer: true
  - text: Peanuts grow underground.
    answer: true
  - text: The Titanic sank on her third voyage across the Atlantic.
    answer: false
    fact: She sank on her first, in April 1912.
  - text: Minus 40 degrees Celsius is the same temperature as minus 40 degrees Fahrenheit.
    answer: true
  - text: Diamonds are made of carbon.
    answer: true
  - text: Frogs are reptiles.
    answer: false
    fact: They are amphibians, like toads and newts.
  - text: Nintendo began as a maker of playing cards.
    answer: true
  - text: The Earth is closest to the Sun in July.
    answer: false
    fact: It is closest in early January, and farthest in July.
  - text: A standard piano has more white keys than black keys.
    answer: true
  - text: In a vacuum, a hammer falls faster than a feather dropped from the same height.
    answer: false
    fact: With no air they land together, as an Apollo 15 astronaut showed on the Moon.
  - text: The femur is a bone in the arm.
    answer: false
    fact: It is the thigh bone, the longest in the body.
  - text: Helium can catch fire.
    answer: false
    fact: Helium does not burn, which is why airships use it in place of hydrogen.
  - text: Pineapples grow high up in palm trees.
    answer: false
    fact: They grow near the ground, in the middle of a spiky plant.
  - text: A polar bear has black skin.
    answer: true
  - text: Michelangelo painted the Mona Lisa.
    answer: false
    fact: Leonardo da Vinci painted it.
  - text: Porcupines can shoot their quills like arrows.
    answer: false
    fact: The quills come loose at a touch, but cannot be fired.
  - text: The United States bought Alaska from Russia.
    answer: true
  - text: The three inside angles of a flat triangle add up to 360 degrees.
    answer: false
    fact: They add up to 180 degrees.
  - text: Machu Picchu was built by the Maya.
    answer: false
    fact: The Incas built it, in what is now Peru.
  - text: Venus is hotter than Mercury.
    answer: true
  - text: Some kinds of volcanic rock float on water.
    answer: true
  - text: A standard dartboard has the number 20 at the top.
    answer: true
  - text: Hummingbirds can fly backwards.
    answer: true
  - text: Rome is farther north than Washington, D.C.
    answer: true
  - text: Copper is strongly attracted to a fridge magnet.
    answer: false
    fact: A magnet will not stick to copper. It sticks to iron, nickel and cobalt.
  - text: An ostrich has four toes on each foot.
    answer: false
    fact: It has only two on each foot.
  - text: The Beatles were formed in Liverpool.
    answer: true
  - text: The Amazon River flows into the Pacific Ocean.
    answer: false
    fact: It flows east, into the Atlantic.
  - text: The dome of the Taj Mahal is covered in gold.
    answer: false
    fact: The dome is faced with white marble.
  - text: A goldfish can remember things for only three seconds.
    answer: false
    fact: Goldfish can be trained, and remember for months.
  - text: Mary Shelley wrote Frankenstein.
    answer: true
  - text: Male seahorses carry their young in a pouch.
    answer: true
  - text: Water boils at a higher temperature on a mountain top than at sea level.
    answer: false
    fact: The air pressure is lower up there, so water boils at a lower temperature.
  - text: The year 1900 was a leap year.
    answer: false
    fact: A year ending in 00 is a leap year only if it divides by 400, as 2000 did.
  - text: The Olympic flag has six rings.
    answer: false
    fact: It has five, in blue, yellow, black, green and red.
  - text: Saffron is made from the bark of a tree.
    answer: false
    fact: It comes from the flower of a crocus. Cinnamon is the spice made from bark.
  - text: A basketball team has seven players on court at a time.
    answer: false
    fact: It has five. A netball team has seven.
  - text: Tug of war was once an Olympic sport.
    answer: true
  - text: There are 1,440 minutes in 24 hours.
    answer: true
  - text: The Eiffel Tower is slightly taller on a hot day than on a cold one.
    answer: true
  - text: Insulin is made in the kidneys.
    answer: false
    fact: It is made in the pancreas.
  - text: A light-year is a measure of time.
    answer: false
    fact: It is the distance that light travels in a year, about nine and a half trillion kilometres.
  - text: The planet Saturn is, on average, less dense than water.
    answer: true
  - text: Wombats leave cube-shaped droppings.
    answer: true
  - text: Marzipan is traditionally made from coconuts.
    answer: false
    fact: It is made from almonds and sugar.
  - text: Canberra is the capital of Australia.
    answer: true
  - text: Tofu is made from rice.
    answer: false
    fact: It is made from soya beans.
  - text: Mozart was born in Italy.
    answer: false
    fact: He was born in Salzburg, in what is now Austria, in 1756.
  - text: The Great Wall of China can be seen from the Moon with the naked eye.
    answer: false
    fact: It is far too narrow. No building can be seen from the Moon with the naked eye.
  - text: Bamboo is a kind of grass.
    answer: true
  - text: Toronto is the capital of Canada.
    answer: false
    fact: The capital is Ottawa. Toronto is the largest city.
  - text: The last letter of the Greek alphabet is zeta.
    answer: false
    fact: The last is omega. Zeta is the sixth.
  - text: Two is the only even prime number.
    answer: true
  - text: Saturn is the largest planet in the solar system.
    answer: false
    fact: Jupiter is the largest, and Saturn comes second.
  - text: The Panama Canal opened before the Suez Canal.
    answer: false
    fact: The Suez Canal opened in 1869, and the Panama Canal in 1914.
  - text: A marathon is more than 50 kilometres long.
    answer: false
    fact: It is just over 42 kilometres, or 26.2 miles.
  - text: Earthworms are insects.
    answer: false
    fact: They are segmented worms, related to leeches. An insect has six legs.
  - text: Paprika is made from dried peppers.
    answer: true
  - text: Every country's national flag has four sides.
    answer: false
    fact: Nepal's is shaped like two triangles, one above the other.
  - text: A game of chess begins with 16 pawns on the board.
    answer: true
  - text: Koalas belong to the bear family.
    answer: false
    fact: They are marsupials, whose closest living relatives are wombats.
  - text: Female reindeer can grow antlers.
    answer: true
  - text: The saxophone is named after its inventor.
    answer: true
  - text: Neptune was the Roman god of war.
    answer: false
    fact: He was the god of the sea. The god of war was Mars.
  - text: The Statue of Liberty was a gift from France.
    answer: true
  - text: Spain shares a land border with Italy.
    answer: false
    fact: France lies between them.
  - text: Yuri Gagarin walked on the Moon.
    answer: false
    fact: He was the first person in space, in 1961, but never went to the Moon.
  - text: The equator passes through Kenya.
    answer: true
  - text: The Roman numeral L stands for 50.
    answer: true
  - text: Vanilla comes from an orchid.
    answer: true
  - text: Water expands when it freezes.
    answer: true
  - text: Jane Austen wrote Jane Eyre.
    answer: false
    fact: Charlotte Brontë wrote it.
  - text: The Canary Islands belong to Portugal.
    answer: false
    fact: They belong to Spain. Madeira and the Azores are Portuguese.
  - text: Cleopatra lived closer in time to the first Moon landing than to the building of the Great Pyramid.
    answer: true
  - text: The first modern Olympic Games were held in Paris.
    answer: false
    fact: They were held in Athens, in 1896. Paris came next, in 1900.
  - text: Vincent van Gogh was born in the Netherlands.
    answer: true
  - text: Portuguese is the main language of Brazil.
    answer: true
  - text: The human heart has six chambers.
    answer: false
    fact: It has four, two atria and two ventricles.
  - text: Butterflies can taste with their feet.
    answer: true
  - text: An elephant's tusks are made of tightly packed hair.
    answer: false
    fact: Tusks are teeth, made of ivory.
  - text: The chemical symbol for gold is Ag.
    answer: false
    fact: Gold is Au. Ag is silver.
  - text: Lego was invented in Sweden.
    answer: false
    fact: Lego comes from Billund, in Denmark.
  - text: Istanbul lies partly in Europe and partly in Asia.
    answer: true
  - text: Bats are mammals.
    answer: true
  - text: Charles Dickens created Sherlock Holmes.
    answer: false
    fact: Arthur Conan Doyle created him.
  - text: Sunlight takes about eight minutes to reach the Earth.
    answer: true
  - text: Stalagmites hang from the roofs of caves.
    answer: false
    fact: Stalagmites rise from the floor. Stalactites hang from the roof.
  - text: Sound travels faster through water than through air.
    answer: true
  - text: There are volcanoes in Antarctica.
    answer: true
  - text: The Moon is larger than Mars.
    answer: false
    fact: Mars is about twice as wide as the Moon.
  - text: Lesotho is completely surrounded by South Africa.
    answer: true
  - text: Golf has been played on the Moon.
    answer: true
  - text: Hamlet is set in Denmark.
    answer: true
  - text: Uranus has rings.
    answer: true
  - text: Mars has two moons.
    answer: true
  - text: Oxygen is the most plentiful gas in the air we breathe.
    answer: false
    fact: Air is about 78 per cent nitrogen, and 21 per cent oxygen.
  - text: Mount Kilimanjaro is in South America.
    answer: false
    fact: It is in Tanzania, and is the highest mountain in Africa.
  - text: Scorpions glow under ultraviolet light.
    answer: true
  - text: The smallest bones in the human body are in the ear.
    answer: true
  - text: Marie Curie won two Nobel Prizes.
    answer: true
  - text: Scotland's national animal is the unicorn.
    answer: true
  - text: Oxford had a university before the Aztec Empire was founded.
    answer: true
  - text: The Hundred Years' War ended exactly 100 years after it began.
    answer: false
    fact: It ran from 1337 to 1453, which is 116 years.
  - text: A camel's hump is filled with water.
    answer: false
    fact: The hump is a store of fat.
  - text: Some kinds of whale lay eggs.
    answer: false
    fact: Whales are mammals, and all give birth to live young.
