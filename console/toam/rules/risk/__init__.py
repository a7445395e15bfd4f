"""Five-Card Risk."""
