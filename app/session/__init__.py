"""One run of the game, with its devices."""
