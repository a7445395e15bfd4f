"""The stream overlay."""
