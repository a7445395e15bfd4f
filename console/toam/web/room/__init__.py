"""The audience's page, at /."""
