"""What both recipes use: recordings, alignment, synthetic voices and noise."""
