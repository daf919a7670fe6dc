"""Lines to speakers, live."""

import queue
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import AbstractContextManager
from dataclasses import replace

from ..dialogue.line import Line
from .events import Event, LineEnded, LineStarted
from .mixer import Mixer
from .narrator import Narrator
from .output import Output, Tap
from .playback import Format, Playback
from .samples import Samples, frames
from .style import Style

# Mixing stays this far ahead of the device: time for a slow voice, yet a new style is soon heard.
_SECONDS_AHEAD = 3.0
_BLOCKS_A_STEP = 25
_GLANCE = 0.01


class Speaker:
    """Plays lines in order, and posts when each starts and ends.

    `post` and `tap` are called from other threads, the device's among them, so they must only put what
    they get on a queue. With `narrate` off no worker starts, and a line is its cues and lasts its lead.
    """

    def __init__(
        self,
        style: Style,
        post: Callable[[Event], None],
        *,
        narrate: bool,
        device: str = "",
        tap: Tap | None = None,
    ) -> None:
        self._style = style
        self._narrator = Narrator(style, post) if narrate else None
        self._playback = Playback(post)
        self._output = Output(self._playback, post, device, tap)
        self._lines = queue.SimpleQueue[tuple[int, int, Line] | None]()

    def start(self) -> None:
        """Returns at once. Lines may be queued while the voice and the device get ready."""
        if self._narrator:
            self._narrator.start()
        self._output.start()
        threading.Thread(target=self._perform, name="mixer", daemon=True).start()

    def say(self, number: int, line: Line) -> None:
        self._lines.put((self._playback.epoch, number, line))

    def stop(self) -> None:
        """Silences everything said so far. No event of those lines is posted once this returns."""
        self._playback.clear()

    def restyle(self, style: Style) -> None:
        """Holds for every line said from now on, and for queued lines that are not yet mixed."""
        self._style = style

    def voices(self) -> list[str]:
        """The system's English voices; empty until its engine has started."""
        return list(self._narrator.voices) if self._narrator else []

    def released(self) -> AbstractContextManager[bool]:
        """Closes the stream meanwhile and keeps what is queued. Gives whether `devices.rescan` is safe."""
        return self._output.released()

    def close(self) -> None:
        self.stop()
        self._lines.put(None)
        if self._narrator:
            self._narrator.close()
        self._output.close()

    def _perform(self) -> None:
        self._output.settled.wait()
        run: _Run | None = None
        while True:
            if run and self._lines.empty():
                run.ring()
            if (item := self._lines.get()) is None:
                return
            epoch, number, line = item
            if not (run and run.live and run.epoch == epoch):
                run = _Run(self._playback, epoch)
            self._play(run, number, line)

    def _play(self, run: "_Run", number: int, line: Line) -> None:
        run.pace()
        style = replace(self._style, output="mono") if run.format.channels == 1 else self._style
        speech = (
            self._narrator.request(line.text, style) if self._narrator and line.text and run.live else None
        )
        if speech and not line.cues:
            run.wait_for(speech)
        run.resume()
        self._playback.mark(run.epoch, LineStarted(number))
        if run.live:
            run.mixer.strike(line.cues, style)
            run.advance(frames(line.lead, run.format.rate))
        if speech and run.wait_for(speech) and len(speech.result()):
            words = run.mixer.voiced(speech.result(), line.azimuth, style)
            run.resume()
            run.advance(run.mixer.speak(words, style))
        self._playback.mark(run.epoch, LineEnded(number))


class _Run:
    """Lines that share a mixer: from one stop or change of device to the next."""

    def __init__(self, playback: Playback, epoch: int) -> None:
        self.epoch = epoch
        self.format = playback.format or Format()
        self.mixer = Mixer(self.format.rate)
        self._playback = playback
        self._ringing = False

    @property
    def live(self) -> bool:
        return self.epoch == self._playback.epoch and self.format is self._playback.format

    def advance(self, count: int) -> None:
        """Queues that many frames, a step at a time so that the first is heard while the rest are mixed."""
        blocks = -(-count // self.format.block)
        for done in range(0, blocks, _BLOCKS_A_STEP):
            self.pace()
            if not self.live:
                return
            step = min(_BLOCKS_A_STEP, blocks - done)
            self._playback.append(self.epoch, self.format, self.mixer.take(step * self.format.block))

    def pace(self) -> None:
        while self.live and self._playback.seconds_queued > _SECONDS_AHEAD:
            time.sleep(_GLANCE)

    def ring(self) -> None:
        """Lets the cues ring on unaided while there is nothing to add."""
        if self.live and not self._ringing:
            self._ringing = True
            self._playback.ring(self.epoch, self.format, self.mixer.tail())

    def resume(self) -> None:
        """Takes up mixing from wherever the ringing has got to."""
        if self.live and self._ringing:
            self._ringing = False
            self.mixer.skip(self._playback.reclaim() * self.format.block)

    def wait_for(self, speech: Future[Samples]) -> bool:
        """Whether the words came while they were still wanted."""
        while self.live and not speech.done():
            self.ring()
            wait([speech], _GLANCE)
        speech.cancel()
        return self.live and not speech.cancelled()
