"""All that is asked outside a game."""
