"""A grid drawn in characters."""
