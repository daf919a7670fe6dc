"""Lines to speakers. Knows no game."""
