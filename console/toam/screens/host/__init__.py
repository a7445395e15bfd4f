"""The host monitor in a window."""
