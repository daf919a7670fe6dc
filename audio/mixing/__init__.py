"""Words and cues as one stereo stream."""
