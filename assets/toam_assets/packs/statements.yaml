# The starter pack's true-or-false statements, for Five-Card Risk. They are model-written.
statements:
  - text: A giraffe has twice as many neck bones as a human.
    answer: false
  - text: A newborn baby has more bones than an adult.
    answer: true
  - text: Wild penguins live at the North Pole.
    answer: false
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
  - text: The platypus lays eggs.
    answer: true
  - text: A standard violin has six strings.
    answer: false
  - text: A perfect game of tenpin bowling scores 200.
    answer: false
  - text: Brass is a mixture of iron and lead.
    answer: false
  - text: Green tea and black tea come from unrelated plants.
    answer: false
  - text: An octopus has three hearts.
    answer: true
  - text: Mercury is a liquid at room temperature.
    answer: true
  - text: Peanuts grow underground.
    answer: true
  - text: The Titanic sank on her third voyage across the Atlantic.
    answer: false
  - text: Minus 40 degrees Celsius is the same temperature as minus 40 degrees Fahrenheit.
    answer: true
  - text: Diamonds are made of carbon.
    answer: true
  - text: Frogs are reptiles.
    answer: false
  - text: Nintendo began as a maker of playing cards.
    answer: true
  - text: The Earth is closest to the Sun in July.
    answer: false
  - text: A standard piano has more white keys than black keys.
    answer: true
  - text: In a vacuum, a hammer falls faster than a feather dropped from the same height.
    answer: false
  - text: The femur is a bone in the arm.
    answer: false
  - text: Helium can catch fire.
    answer: false
  - text: Pineapples grow high up in palm trees.
    answer: false
  - text: A polar bear has black skin.
    answer: true
  - text: Michelangelo painted the Mona Lisa.
    answer: false
  - text: Porcupines can shoot their quills like arrows.
    answer: false
  - text: The United States bought Alaska from Russia.
    answer: true
  - text: The three inside angles of a flat triangle add up to 360 degrees.
    answer: false
  - text: Machu Picchu was built by the Maya.
    answer: false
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
  - text: An ostrich has four toes on each foot.
    answer: false
  - text: The Beatles were formed in Liverpool.
    answer: true
  - text: The Amazon River flows into the Pacific Ocean.
    answer: false
  - text: The dome of the Taj Mahal is covered in gold.
    answer: false
  - text: A goldfish can remember things for only three seconds.
    answer: false
  - text: Mary Shelley wrote Frankenstein.
    answer: true
  - text: Male seahorses carry their young in a pouch.
    answer: true
  - text: Water boils at a higher temperature on a mountain top than at sea level.
    answer: false
  - text: The year 1900 was a leap year.
    answer: false
  - text: The Olympic flag has six rings.
    answer: false
  - text: Saffron is made from the bark of a tree.
    answer: false
  - text: A basketball team has seven players on court at a time.
    answer: false
  - text: Tug of war was once an Olympic sport.
    answer: true
  - text: There are 1,440 minutes in 24 hours.
    answer: true
  - text: The Eiffel Tower is slightly taller on a hot day than on a cold one.
    answer: true
  - text: Insulin is made in the kidneys.
    answer: false
  - text: A light-year is a measure of time.
    answer: false
  - text: The planet Saturn is, on average, less dense than water.
    answer: true
  - text: Wombats leave cube-shaped droppings.
    answer: true
  - text: Marzipan is traditionally made from coconuts.
    answer: false
  - text: Canberra is the capital of Australia.
    answer: true
  - text: Tofu is made from rice.
    answer: false
  - text: Mozart was born in Italy.
    answer: false
  - text: The Great Wall of China can be seen from the Moon with the naked eye.
    answer: false
  - text: Bamboo is a kind of grass.
    answer: true
  - text: Toronto is the capital of Canada.
    answer: false
  - text: The last letter of the Greek alphabet is zeta.
    answer: false
  - text: Two is the only even prime number.
    answer: true
  - text: Saturn is the largest planet in the solar system.
    answer: false
  - text: The Panama Canal opened before the Suez Canal.
    answer: false
  - text: A marathon is more than 50 kilometres long.
    answer: false
  - text: Earthworms are insects.
    answer: false
  - text: Paprika is made from dried peppers.
    answer: true
  - text: Every country's national flag has four sides.
    answer: false
  - text: A game of chess begins with 16 pawns on the board.
    answer: true
  - text: Koalas belong to the bear family.
    answer: false
  - text: Female reindeer can grow antlers.
    answer: true
  - text: The saxophone is named after its inventor.
    answer: true
  - text: Neptune was the Roman god of war.
    answer: false
  - text: The Statue of Liberty was a gift from France.
    answer: true
  - text: Spain shares a land border with Italy.
    answer: false
  - text: Yuri Gagarin walked on the Moon.
    answer: false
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
  - text: The Canary Islands belong to Portugal.
    answer: false
  - text: Cleopatra lived closer in time to the first Moon landing than to the building of the Great Pyramid.
    answer: true
  - text: The first modern Olympic Games were held in Paris.
    answer: false
  - text: Vincent van Gogh was born in the Netherlands.
    answer: true
  - text: Portuguese is the main language of Brazil.
    answer: true
  - text: The human heart has six chambers.
    answer: false
  - text: Butterflies can taste with their feet.
    answer: true
  - text: An elephant's tusks are made of tightly packed hair.
    answer: false
  - text: The chemical symbol for gold is Ag.
    answer: false
  - text: Lego was invented in Sweden.
    answer: false
  - text: Istanbul lies partly in Europe and partly in Asia.
    answer: true
  - text: Bats are mammals.
    answer: true
  - text: Charles Dickens created Sherlock Holmes.
    answer: false
  - text: Sunlight takes about eight minutes to reach the Earth.
    answer: true
  - text: Stalagmites hang from the roofs of caves.
    answer: false
  - text: Sound travels faster through water than through air.
    answer: true
  - text: There are volcanoes in Antarctica.
    answer: true
  - text: The Moon is larger than Mars.
    answer: false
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
  - text: Mount Kilimanjaro is in South America.
    answer: false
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
  - text: A camel's hump is filled with water.
    answer: false
  - text: Some kinds of whale lay eggs.
    answer: false
