"""The words of Bumparena."""
