"""Buttons, keypads and lamps. Knows no game."""
