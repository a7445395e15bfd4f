"""A studio game console for the Raspberry Pi."""
