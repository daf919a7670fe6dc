"""The speakers."""
