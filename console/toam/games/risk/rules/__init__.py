"""The rules of Five-Card Risk, as pure functions."""
