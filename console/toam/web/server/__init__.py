"""The child process. It holds only views, and sends only commands."""
