"""Starting, resuming and carrying on shows, from one night to the next."""
