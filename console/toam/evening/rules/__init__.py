"""The rules of an evening, as pure functions."""
