"""Lines to speakers, live. Importing this loads no audio library."""

import queue
import sys
import threading
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import replace
from typing import TYPE_CHECKING

from ..dialogue.line import Line
from .device.output import Output
from .events import Event, LineEnded, LineStarted, SoundNotice
from .faults import SoundFault
from .mixing.playback import Playback
from .samples import Samples, frames
from .speech.synthesiser import Synthesiser
from .style import Style

if TYPE_CHECKING:
    from .mixing.feeder import Feeder


class Speaker:
    """Plays lines in order, and posts when each starts and ends.

    `post` is called from other threads, so it must only put what it gets on a queue.
    With `narrate` off no worker starts, and a line is its cues and lasts its lead.
    """

    def __init__(
        self, style: Style, post: Callable[[Event], None], *, narrate: bool, device: str = ""
    ) -> None:
        self._style = style
        self._post = post
        self._synthesiser = Synthesiser(style, post) if narrate else None
        self._playback = Playback(post)
        self._output = Output(self._playback, post, device)
        self._lines = queue.SimpleQueue[tuple[int, int, Line] | None]()

    def start(self) -> None:
        """Lines may be queued as soon as this returns, though the voice or the device is not ready."""
        if self._synthesiser:
            self._synthesiser.start()
        # The mixer waits this long for the GIL at each step while a computer player thinks.
        sys.setswitchinterval(min(sys.getswitchinterval(), 0.001))
        self._output.keeper.start()
        threading.Thread(target=self._playback.post_until_closed, name="line events", daemon=True).start()
        # numpy is slow to load, and the voice and the device can use that time.
        from .mixing.feeder import Feeder

        threading.Thread(target=self._mix, args=(Feeder,), name="mixer", daemon=True).start()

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
        return list(self._synthesiser.voices) if self._synthesiser else []

    def played(self) -> list[tuple[Samples, int]]:
        """The stereo played since the last call, with its rate, for the echo canceller."""
        return self._playback.played()

    def released(self) -> AbstractContextManager[bool]:
        """Closes the stream meanwhile and keeps what is queued. Gives whether `devices.rescan` is safe."""
        return self._output.keeper.released()

    def close(self) -> None:
        self.stop()
        self._lines.put(None)
        if self._synthesiser:
            self._synthesiser.close()
        self._playback.close()
        self._output.settled.set()
        self._output.keeper.close()

    def _mix(self, new_feeder: type["Feeder"]) -> None:
        self._output.settled.wait()
        feeder: Feeder | None = None
        failed = False
        while item := self._lines.get():
            epoch, number, line = item
            if not (feeder and feeder.live and feeder.epoch == epoch):
                feeder = new_feeder(self._playback, epoch)
            try:
                self._play(feeder, number, line)
                if self._lines.empty():
                    feeder.ring_on()
            except Exception:
                # The game waits for every line to end, so not even a damaged install may stop this thread.
                if not failed:
                    self._post(SoundNotice(SoundFault.MIXER_FAILED))
                feeder, failed = None, True
            self._playback.mark(epoch, LineEnded(number))

    def _play(self, feeder: "Feeder", number: int, line: Line) -> None:
        feeder.pace()
        style = replace(self._style, output="mono") if feeder.mono else self._style
        if line.cues:
            # The cues go first, so that they need not share the processor with the speech engine.
            self._begin(feeder, number, line, style)
        speech = None
        if self._synthesiser and line.text and feeder.live:
            speech = self._synthesiser.request(line.text, style)
        if not line.cues:
            if speech:
                feeder.wait_for(speech)
            self._begin(feeder, number, line, style)
        if speech and feeder.wait_for(speech) and len(speech.result()):
            words = feeder.mixer.voiced(speech.result(), line.azimuth, style)
            feeder.resume()
            feeder.advance(feeder.mixer.speak(words, style))

    def _begin(self, feeder: "Feeder", number: int, line: Line, style: Style) -> None:
        feeder.resume()
        if feeder.live:
            feeder.mixer.strike(line.cues, style)
        self._playback.mark(feeder.epoch, LineStarted(number))
        feeder.advance(frames(line.lead, feeder.mixer.rate))
