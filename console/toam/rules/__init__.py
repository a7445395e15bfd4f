"""The games, as pure functions: no clock, file, device or window."""
