"""Fonts, pictures, sounds and the starter pack."""
