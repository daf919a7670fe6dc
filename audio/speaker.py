"""Lines to speakers, live."""

import queue
import threading
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import replace

from ..dialogue.line import Line
from .device.output import Output, Tap
from .events import Event, LineEnded, LineStarted, SoundNotice
from .faults import SoundFault
from .mixing.feeder import Run
from .mixing.playback import Playback
from .samples import frames
from .speech.narrator import Narrator
from .style import Style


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
        self._post = post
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
        run: Run | None = None
        failed = False
        while item := self._lines.get():
            epoch, number, line = item
            if not (run and run.live and run.epoch == epoch):
                run = Run(self._playback, epoch)
            try:
                self._play(run, number, line)
                if self._lines.empty():
                    run.ring()
            except Exception:
                # The game waits for every line to end, so not even a damaged install may stop this thread.
                if not failed:
                    self._post(SoundNotice(SoundFault.MIXER_FAILED))
                run, failed = None, True
            self._playback.mark(epoch, LineEnded(number))

    def _play(self, run: Run, number: int, line: Line) -> None:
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
