"""The running show: keys and presses in; moves, lamps, cues and frames out."""
