"""Words: phrases to moves, and events to lines. No devices, clocks or threads."""
