"""Simulated ways for the game's output to reach its own microphone."""

from dataclasses import dataclass

import numpy as np
import soxr

from playbyear.voice.samples import RATE, Samples

from .rooms import at_level, convolve, room_response

PLAYER_LEVEL = -26.0
ROOM_NOISE = -62.0


@dataclass(frozen=True)
class Setup:
    name: str
    over_player: float
    """Decibels by which the echo is louder than the player at the microphone."""
    delay: float = 0.06
    decay: float = 0.3
    direct_over_room: float = 10.0
    drive: float = 0.7
    """How hard the peaks are pushed into a soft clipper."""
    drift: float = 0.0
    """Parts per million between the two devices' clocks."""
    slips: int = 0
    """Dropouts a minute, each of which shifts the delay."""

    def microphone(self, played: Samples, chance: np.random.Generator) -> Samples:
        """What the microphone gets of stereo `played`, with the room's own noise."""
        peak = np.abs(played).max()
        driven = np.tanh(played * self.drive / peak)
        sides = [
            convolve(side, room_response(self.decay, self.direct_over_room, chance)) for side in driven.T
        ]
        echo = soxr.resample(sides[0] + sides[1], RATE, RATE * (1 + self.drift / 1e6))
        echo = np.pad(echo, (round(self.delay * RATE), RATE))
        for count, at in enumerate(
            np.sort(chance.integers(len(played), size=self.slips * len(played) // RATE // 60))
        ):
            slip = np.arange(at, at + RATE // 25)
            echo = np.delete(echo, slip) if count % 2 else np.insert(echo, at, np.zeros(len(slip)))
        noise = chance.normal(0, 10 ** (ROOM_NOISE / 20), len(played))
        return (at_level(echo[: len(played)], PLAYER_LEVEL + self.over_player) + noise).astype(np.float32)


SETUPS = (
    Setup("headphones", -80.0),
    Setup("leaky headphones", -25.0),
    Setup("laptop", 0.0),
    Setup("loud laptop", 10.0, drive=1.5),
    Setup("wireless speaker", 0.0, delay=0.25, decay=0.5, direct_over_room=0.0, drift=40.0),
    Setup("laptop with dropouts", 0.0, slips=6),
)
