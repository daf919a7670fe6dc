"""The words of Snowstorm Scramble."""
