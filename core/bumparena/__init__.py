"""The rules of Bumparena."""
