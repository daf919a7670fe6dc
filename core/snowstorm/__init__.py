"""The rules of Snowstorm Scramble."""
