"""Before the night: checking an evening, and its run sheet."""
