"""A small toolkit that draws a whole scene, text included, in one call."""
