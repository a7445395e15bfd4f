"""How a show looks and sounds: the stock look, and a producer's look file over it."""
