"""The two decoders, and the process in which they run."""
