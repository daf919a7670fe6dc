"""Lines to a WAV file, through the same mixer as live play, with no sound card."""

import contextlib
import wave
from collections.abc import Iterable, Iterator
from typing import BinaryIO

from ...dialogue.line import Line
from ..events import Event, SoundError, VoiceFailed
from ..samples import RATE, Samples, frames
from ..speech.synthesiser import Synthesiser
from ..style import Style
from .mixer import Mixer

# A WAV file counts its bytes in 32 bits, which is just over six hours of ours.
_MOST_HOURS = 6


def rendered(lines: Iterable[Line], style: Style) -> Iterator[Samples]:
    """The lines as consecutive stretches of stereo. Raises SoundError if their words cannot be spoken."""
    events: list[Event] = []
    mixer = Mixer()
    with contextlib.closing(Synthesiser(style, events.append)) as synthesiser:
        synthesiser.start()
        for line in lines:
            mixer.accompany(line, style)
            mixer.strike(line.cues, style)
            yield mixer.read(frames(line.lead))
            for part in synthesiser.parts(line.text, style):
                speech = synthesiser.request(part, style, line.character).result()
                if len(speech):
                    words = mixer.voiced(speech, line.azimuth, style)
                    yield mixer.read(mixer.speak(words, style, natural=synthesiser.is_natural(style)))
                elif events and isinstance(events[-1], VoiceFailed):
                    raise SoundError(events[-1].sentence)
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
