"""Prints a sentence and says it, one at a time, for a command that has no game loop."""

import contextlib
import queue

from ...audio.events import Event, LineEnded, SoundFault
from ...audio.speaker import Speaker
from ...audio.style import Style
from ...dialogue.line import Line
from ..text import plain

LONGEST_SECONDS = 30.0


class Announcer:
    """Goes on in print alone while there is no sound. `faults` gathers the speaker's sentences."""

    def __init__(self, style: Style, device: str) -> None:
        self.faults: list[str] = []
        self._events = queue.SimpleQueue[Event]()
        self._speaker = Speaker(style, self._events.put, narrate=True, device=device)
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
                if isinstance(event, SoundFault):
                    self.faults.append(event.sentence)

    def close(self) -> None:
        self._speaker.close()
