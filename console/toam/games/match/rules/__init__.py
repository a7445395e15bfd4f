"""The rules of Three on a Match, as pure functions."""
