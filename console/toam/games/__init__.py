"""Each game in a folder of its own, and what a game must supply."""
