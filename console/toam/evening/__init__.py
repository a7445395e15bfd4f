"""An evening: a running order of rounds, slides and prizes. To the show it is one more game."""
