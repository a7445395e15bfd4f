"""Everything that uses pyglet: the audience screen, the host monitor and sound."""
