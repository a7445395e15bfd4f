"""Computer players. They see only the audience view."""
