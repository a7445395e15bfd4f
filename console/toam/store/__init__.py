"""The show file: starting, saving, mirroring, resuming and carrying on."""
