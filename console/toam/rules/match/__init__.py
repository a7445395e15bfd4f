"""Three on a Match."""
