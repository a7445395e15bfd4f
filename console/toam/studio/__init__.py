"""Stage lights and cue software: scenes over DMX, cues out over OSC, and OSC as a keypad."""
