"""Question packs: reading and checking."""
