"""Prints a sentence and says it, one at a time, for a command that has no game loop."""

import contextlib
import queue

from ...audio.events import Event, LineEnded, SoundNotice, SpeakersFailed, VoiceFailed
from ...dialogue.line import Line
from ...dialogue.settings import Settings
from ..session.devices import style_of
from ..text import plain

LONGEST_SECONDS = 30.0

Trouble = SpeakersFailed | VoiceFailed | SoundNotice


class Announcer:
    """Goes on in print alone while there is no sound. `faults` gathers what the speaker reports."""

    def __init__(self, settings: Settings) -> None:
        # Imported here, so that a mode with no narrator loads no audio library.
        from ...audio.speaker import Speaker

        self.faults: list[Trouble] = []
        self._events = queue.SimpleQueue[Event]()
        self._speaker = Speaker(style_of(settings), self._events.put, narrate=True, device=settings.speaker)
        self._lines = 0
        self._speaker.start()

    def tell(self, text: str) -> None:
        print(plain(text), flush=True)
        self.play(Line(plain(text)))

    def play(self, line: Line) -> None:
        self._lines += 1
        self._speaker.say(self._lines, line)
        with contextlib.suppress(queue.Empty):
            while (event := self._events.get(timeout=LONGEST_SECONDS)) != LineEnded(self._lines):
                if isinstance(event, Trouble):
                    self.faults.append(event)

    def close(self) -> None:
        self._speaker.close()


def announce(settings: Settings, text: str) -> None:
    """Says `text` if this mode has a narrator, for a problem that ends the program."""
    if settings.narrated:
        with contextlib.closing(Announcer(settings)) as announcer:
            announcer.play(Line(text))
