"""Everything that uses pyglet: the audience screen and the host monitor."""
