"""What an engine is asked to say, and in which voice."""

from dataclasses import dataclass
from pathlib import Path

from ...dialogue.line import Character
from ..style import Style
from .pronunciation import speakable

_NARRATOR = Character("", "woman")


@dataclass(frozen=True)
class Request:
    """`words` are phonemes for the natural voice in `piper`, and otherwise text for the system's `voice`.

    `kind` is a character's kind of voice. The sound is played back `pitch` times as fast as it was made.
    """

    words: str
    piper: Path | None
    voice: str
    kind: str
    rate: int
    pitch: float


def request_for(text: str, character: Character | None, style: Style, *, natural: bool) -> Request:
    kind, manner = character.voice if character else "", character or _NARRATOR
    pitch = 2 ** (manner.pitch / 12)
    rate = round(style.rate * manner.pace / pitch)
    if not natural:
        return Request(speakable(text, style.respellings), None, style.voice, kind, rate, pitch)
    from .phonemes import phonemes  # It loads numpy, which can wait until the worker is starting.

    return Request(phonemes(speakable(text, {})), style.cast.get(kind, style.piper), "", "", rate, pitch)
