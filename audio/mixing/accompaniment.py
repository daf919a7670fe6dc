"""Which music plays, and how loud: under the words it ducks, and while the game waits it rests."""

from dataclasses import dataclass

import numpy as np

from ...dialogue.line import Music
from ..samples import Samples, frames
from .band import stretch

_LEVEL = 0.22
_DUCKED = 0.35
_DUCK_SECONDS = 0.03
# It stays down between the sentences of one reply, or it would pump.
_HOLD_SECONDS = 0.45
_RECOVER_SECONDS = 0.6
_ENTRY_SECONDS = 0.2
_EXIT_SECONDS = 0.8
# Children's answers were heard later and less often over even quiet music, so it ends with the last line.
_REST_SECONDS = 0.45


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
        self._pieces: list[_Piece] = []
        self._gain = 0.0
        # These are in seconds.
        self._spoken: list[tuple[float, float]] = []
        self._busy: list[tuple[float, float]] = []

    def follow(self, music: Music | None, gain: float, now: int, played: float) -> None:
        self._gain = gain
        if music is None or (self._pieces and self._pieces[-1].music == music):
            return
        self._pieces = [each for each in self._pieces if each.left > now]
        for each in self._pieces:
            each.left = min(each.left, now + frames(_EXIT_SECONDS, self._rate))
        self._pieces.append(_Piece(music, now - frames(played, self._rate), now))

    def duck(self, start: int, end: int) -> None:
        self._spoken = [*self._spoken[-2:], (start / self._rate, end / self._rate)]

    def busy(self, first: int, last: int) -> None:
        """A line is playing between these frames."""
        start, end = first / self._rate, last / self._rate
        if self._busy and start <= self._busy[-1][1]:
            start, earlier_end = self._busy.pop()
            end = max(end, earlier_end)
        self._busy = [*self._busy[-1:], (start, end)]

    @property
    def playing(self) -> bool:
        return bool(self._gain and self._pieces and self._pieces[-1].music.notes)

    @property
    def ends(self) -> int:
        """The frame from which it is silent, unless another line comes."""
        heard = [each.left for each in self._pieces if each.music.notes]
        if not (self._gain and self._busy and heard):
            return 0
        return round(min(max(heard), (self._busy[-1][1] + _REST_SECONDS) * self._rate))

    def read(self, now: int, count: int) -> Samples:
        # The gains change slowly, so they are worked out for each millisecond only.
        step = self._rate // 1000
        at = np.arange(now // step, (now + count) // step + 2) * step / self._rate
        awake, ducking = np.zeros(len(at)), np.ones(len(at))
        for start, end in self._busy:
            rise = np.clip((at - start) / _ENTRY_SECONDS, 0, 1)
            awake = np.maximum(awake, rise * np.interp(at - end, (0, _REST_SECONDS), (1, 0)))
        for start, end in self._spoken:
            corners = [
                start - _DUCK_SECONDS,
                start,
                end + _HOLD_SECONDS,
                end + _HOLD_SECONDS + _RECOVER_SECONDS,
            ]
            ducking = np.minimum(ducking, np.interp(at, corners, [1, _DUCKED, _DUCKED, 1]))
        gains = _LEVEL * self._gain * awake * ducking
        mono = np.zeros(count, np.float32)
        for each in self._pieces:
            entry = np.clip((at - each.entered / self._rate) / _ENTRY_SECONDS, 0, 1)
            own = gains * entry * np.clip((each.left / self._rate - at) / _EXIT_SECONDS, 0, 1)
            if own.any():
                ramps = own[:-1, None] + np.diff(own)[:, None] * (np.arange(step) / step)
                own = ramps.astype(np.float32).ravel()[now % step :][:count]
                mono += own * stretch(each.music, now - each.zero, count, self._rate)
        return mono
