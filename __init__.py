"""Play by Ear: board games that need no eyes and no hands."""
