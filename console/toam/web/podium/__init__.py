"""The contestants' phones."""
