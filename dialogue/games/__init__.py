"""The words of each game, and what the games share."""
