"""Pieces of scenery that every game uses."""
