"""Computer players on the mock buttons and keys."""
