"""What the speakers and the microphone share: finding a device, and keeping a stream to it open."""
