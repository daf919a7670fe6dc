"""Which music plays, and how loud: under the words it ducks, and while the game waits it sinks away."""

from dataclasses import dataclass

import numpy as np

from ...dialogue.line import Music
from ..samples import Samples, frames
from .band import stretch

_LEVEL = 0.22
_DUCKED = 0.35
_DUCK_SECONDS = 0.03
# It stays down between the sentences of one reply, or it would pump.
_HOLD_SECONDS = 0.4
_RECOVER_SECONDS = 0.6
_ENTRY_SECONDS = 0.04
_EXIT_SECONDS = 0.8
# Its gain, by the seconds since the last line ended.
_WAITED = (0.0, 0.4, 15.0, 20.0)
_WAITING = (1.0, 0.35, 0.35, 0.0)


@dataclass
class _Piece:
    """Frames of the mixer's, at which the music's own first frame falls, and it is first and last heard."""

    music: Music
    zero: int
    entered: int
    left: float = float("inf")


class Accompaniment:
    def __init__(self, rate: int) -> None:
        self._rate = rate
        self._playing: list[_Piece] = []
        self._gain = 0.0
        # These are in seconds.
        self._spoken: list[tuple[float, float]] = []
        self._busy: list[tuple[float, float]] = []

    def follow(self, music: Music | None, gain: float, now: int, played: float) -> None:
        self._gain = gain
        if music is None or (self._playing and self._playing[-1].music == music):
            return
        self._playing = [each for each in self._playing if each.left > now]
        for each in self._playing:
            each.left = min(each.left, now + frames(_EXIT_SECONDS, self._rate))
        self._playing.append(_Piece(music, now - frames(played, self._rate), now))

    def duck(self, start: int, end: int) -> None:
        self._spoken = [*self._spoken[-2:], (start / self._rate, end / self._rate)]

    def busy(self, first: int, last: int) -> None:
        """A line is playing between these frames."""
        start, end = first / self._rate, last / self._rate
        if self._busy and start <= self._busy[-1][1]:
            start, earlier_end = self._busy.pop()
            end = max(end, earlier_end)
        self._busy = [*self._busy[-1:], (start, end)]

    def sounding(self, now: int) -> bool:
        awake = self._busy and now / self._rate < self._busy[-1][1] + _WAITED[-1]
        return bool(
            self._gain and awake and any(each.music.notes and each.left > now for each in self._playing)
        )

    def read(self, now: int, count: int, *, fade_out: bool) -> Samples:
        # The gains change slowly, so they are worked out for each millisecond only.
        step = self._rate // 1000
        at = np.arange(now // step, (now + count) // step + 2) * step / self._rate
        awake, ducking = np.zeros(len(at)), np.ones(len(at))
        for start, end in self._busy:
            rise = np.clip((at - start) / _ENTRY_SECONDS, 0, 1)
            awake = np.maximum(awake, rise * np.interp(at - end, _WAITED, _WAITING))
        for start, end in self._spoken:
            corners = [
                start - _DUCK_SECONDS,
                start,
                end + _HOLD_SECONDS,
                end + _HOLD_SECONDS + _RECOVER_SECONDS,
            ]
            ducking = np.minimum(ducking, np.interp(at, corners, [1, _DUCKED, _DUCKED, 1]))
        gains = _LEVEL * self._gain * np.minimum(awake, ducking)
        if fade_out:
            gains *= np.clip((at[-1] - at) / _EXIT_SECONDS, 0, 1)
        mono = np.zeros(count, np.float32)
        for each in self._playing:
            entry = np.clip((at - each.entered / self._rate) / _ENTRY_SECONDS, 0, 1)
            own = gains * entry * np.clip((each.left / self._rate - at) / _EXIT_SECONDS, 0, 1)
            if own.any():
                ramps = own[:-1, None] + np.diff(own)[:, None] * (np.arange(step) / step)
                own = ramps.astype(np.float32).ravel()[now % step :][:count]
                mono += own * stretch(each.music, now - each.zero, count, self._rate)
        return mono
