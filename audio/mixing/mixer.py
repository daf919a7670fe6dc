"""Mixes cues, words and music into one stream of stereo samples. It has no clock, thread or device."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from ...dialogue.line import Cue, Line
from ..cues.rendering import PIECE, pieces
from ..samples import RATE, Samples, frames
from ..shaping import resampled
from ..style import Style
from .accompaniment import Accompaniment
from .placement import placed

_DUCKED = 0.2
_DUCK_SECONDS = 0.03
_RECOVER_SECONDS = 0.15
# The breath between two lines is half a word long.
_BREATH_WORDS = 0.5
# A natural voice has no pause of its own after a sentence.
_NATURAL_BREATH_WORDS = 0.85
_KNEE = 0.7
_CEILING = 0.97


def gain(volume: int) -> float:
    """Ten steps of volume are 2.5 decibels, and 0 is silence."""
    return 10 ** ((min(volume, 100) - 100) / 80) if volume > 0 else 0.0


@dataclass(eq=False)
class _Source:
    """A cue with pieces still to mix in, the next of them at frame `due`."""

    due: int
    pieces: Iterator[Samples]
    gain: float


class Mixer:
    """Sound is added at the present, and `read` moves the present on.

    A line is: `accompany` it, `strike` its cues, `read` its lead, `speak` its words, and `read` their length.
    """

    def __init__(self, rate: int = RATE) -> None:
        self.rate = rate
        self._now = 0
        self._sources: list[_Source] = []
        # Both tracks begin at the present.
        self._cues: Samples = np.zeros((0, 2), np.float32)
        self._words: Samples = np.zeros((0, 2), np.float32)
        self._spoken: list[tuple[int, int]] = []
        self._breath_ends = 0
        self._music = Accompaniment(rate)

    def accompany(self, line: Line, style: Style, played: float = 0.0) -> None:
        """Has the music follow a line that begins now. Other music is joined `played` seconds in."""
        self._music.follow(line.music, gain(style.music_volume), self._now, played)
        self._music.busy(self._now, self._now + frames(line.lead, self.rate))

    def strike(self, cues: Iterable[Cue], style: Style) -> None:
        for cue in cues:
            due = self._now + frames(cue.at, self.rate)
            self._sources.append(_Source(due, pieces(cue, style.output), gain(style.cue_volume)))
        self._render(self._now + 1)

    def voiced(self, speech: Samples, azimuth: float | None, style: Style) -> Samples:
        """Words ready for `speak`. This is the slow part, and it changes nothing."""
        stereo = placed(speech * gain(style.speech_volume), azimuth or 0.0, style.output)
        return resampled(stereo, RATE, self.rate)

    def speak(self, words: Samples, style: Style, *, natural: bool = False) -> int:
        """Starts the words after a breath if others have just ended. Returns the frames until they end."""
        # Cues get out of the way first, or they would mask the opening consonant.
        ducking = (
            frames(_DUCK_SECONDS, self.rate) if len(self._cues) or self._sources or self._music.playing else 0
        )
        start = max(self._now + ducking, self._breath_ends)
        end = start + len(words)
        self._words = _added(self._words, start - self._now, words)
        self._spoken = [*self._spoken[-1:], (start, end)]
        self._music.duck(start, end)
        self._music.busy(self._now, end)
        breath = _NATURAL_BREATH_WORDS if natural else _BREATH_WORDS
        self._breath_ends = end + frames(breath * 60 / style.rate, self.rate)
        return end - self._now

    def read(self, count: int) -> Samples:
        mix = self._peek(count)
        self.skip(count)
        return mix

    def skip(self, count: int) -> None:
        self._render(self._now + count)
        self._now += count
        self._cues, self._words = self._cues[count:], self._words[count:]

    def tail(self) -> Samples:
        """What will still be heard if nothing more is added. The present does not move."""
        while self._sources:
            self._render(self._sources[0].due + 1)
        rest = max(self._breath_ends, self._music.ends) - self._now
        return self._peek(max(len(self._cues), len(self._words), rest))

    def _render(self, until: int) -> None:
        for source in [source for source in self._sources if source.due < until]:
            for piece in source.pieces:
                piece = resampled(piece * source.gain, RATE, self.rate)
                self._cues = _added(self._cues, source.due - self._now, piece)
                source.due += frames(PIECE, self.rate)
                if source.due >= until:
                    break
            else:
                self._sources.remove(source)

    def _peek(self, count: int) -> Samples:
        self._render(self._now + count)
        mix = np.zeros((count, 2), np.float32)
        cues, words = self._cues[:count], self._words[:count]
        if len(cues):
            mix[: len(cues)] = cues * self._ducking(len(cues))[:, None]
        mix[: len(words)] += words
        if count and self._music.ends > self._now:
            mix += self._music.read(self._now, count)[:, None]
        return _limited(mix)

    def _ducking(self, count: int) -> Samples:
        """The cues' gain for the next frames: down while words are spoken, with ramps either side."""
        at = np.arange(self._now, self._now + count)
        gains = np.ones(count, np.float32)
        duck, recover = _DUCK_SECONDS * self.rate, _RECOVER_SECONDS * self.rate
        for start, end in self._spoken:
            if end + recover > self._now:
                corners = [start - duck, start, end, end + recover]
                gains = np.minimum(gains, np.interp(at, corners, [1, _DUCKED, _DUCKED, 1]), dtype=np.float32)
        return gains


def _added(track: Samples, at: int, samples: Samples) -> Samples:
    missing = at + len(samples) - len(track)
    if missing > 0:
        track = np.concatenate([track, np.zeros((missing, 2), np.float32)])
    track[at : at + len(samples)] += samples
    return track


def _limited(mix: Samples) -> Samples:
    """Rounds off the rare peak of a crowded scene, so that nothing ever clips."""
    over = np.abs(mix) > _KNEE
    if over.any():
        room = _CEILING - _KNEE
        mix[over] = np.sign(mix[over]) * (_KNEE + room * np.tanh((np.abs(mix[over]) - _KNEE) / room))
    return mix
