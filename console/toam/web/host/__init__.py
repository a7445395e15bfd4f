"""The host's tablet."""
