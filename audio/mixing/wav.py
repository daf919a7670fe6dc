"""Lines to a WAV file, through the same mixer as live play, with no sound card."""

import contextlib
import wave
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import BinaryIO

from ...dialogue.line import Line
from ..events import Event, SoundError, VoiceFailed
from ..samples import RATE, Samples, frames
from ..speech.synthesiser import Synthesiser
from ..style import Style
from .mixer import Mixer

# A WAV file counts its bytes in 32 bits, which is just over six hours of ours.
_MOST_HOURS = 6


@dataclass(frozen=True)
class SpokenLine:
    line: Line
    phrases: list[Samples]
    natural: bool


def spoken(lines: Iterable[Line], style: Style) -> Iterator[SpokenLine]:
    """Raises SoundError if the words cannot be spoken."""
    events: list[Event] = []
    with contextlib.closing(Synthesiser(style, events.append)) as synthesiser:
        synthesiser.start()
        for line in lines:
            parts = synthesiser.parts(line.text, style)
            phrases = [synthesiser.request(part, style, line.character).result() for part in parts]
            if not all(map(len, phrases)) and events and isinstance(events[-1], VoiceFailed):
                raise SoundError(events[-1].sentence)
            yield SpokenLine(line, [each for each in phrases if len(each)], synthesiser.is_natural(style))


def mixed(mixer: Mixer, said: SpokenLine, style: Style) -> Iterator[Samples]:
    mixer.accompany(said.line, style)
    mixer.strike(said.line.cues, style)
    yield mixer.read(frames(said.line.lead))
    for phrase in said.phrases:
        words = mixer.voiced(phrase, said.line.azimuth, style)
        yield mixer.read(mixer.speak(words, style, natural=said.natural))


def rendered(lines: Iterable[Line], style: Style) -> Iterator[Samples]:
    """The lines as consecutive stretches of stereo. Raises SoundError."""
    mixer = Mixer()
    for said in spoken(lines, style):
        yield from mixed(mixer, said, style)
    yield mixer.tail()


def write_wav(lines: Iterable[Line], style: Style, file: BinaryIO) -> float:
    """Writes 16-bit stereo and returns its seconds. Raises SoundError."""
    with wave.open(file, "wb") as wav:
        wav.setparams((2, 2, RATE, 0, "NONE", ""))
        for stereo in rendered(lines, style):
            if wav.tell() + len(stereo) > _MOST_HOURS * 3600 * RATE:
                raise SoundError(f"A WAV file holds at most {_MOST_HOURS} hours: choose a faster rate.")
            wav.writeframesraw((stereo * 32767).round().astype("int16").tobytes())
        return wav.tell() / RATE
