"""The host monitor in a terminal."""
