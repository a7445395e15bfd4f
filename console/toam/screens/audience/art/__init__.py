"""Pictures that are painted once, at start-up."""
