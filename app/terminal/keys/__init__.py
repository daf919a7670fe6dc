"""Keys, and the line being typed."""
