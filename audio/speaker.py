"""Lines to speakers, live. Importing this loads no audio library."""

import queue
import sys
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from typing import TYPE_CHECKING

from ..dialogue.line import Line, Music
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
    No reply is made ahead while `busy`.
    """

    def __init__(
        self,
        style: Style,
        post: Callable[[Event], None],
        *,
        narrate: bool,
        device: str = "",
        busy: Callable[[], bool] = bool,
    ) -> None:
        self._style = style
        self._post = post
        self._synthesiser = Synthesiser(style, post, busy) if narrate else None
        self._playback = Playback(post)
        self._output = Output(self._playback, post, device)
        self._lines = queue.SimpleQueue[tuple[int, int, Line] | None]()
        self._music: Music | None = None
        self._music_began = 0.0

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

    @property
    def voice_is_slow(self) -> bool:
        return bool(self._synthesiser and self._synthesiser.is_natural(self._style))

    def expect(self, replies: Sequence[Sequence[Line]]) -> None:
        """One of these is likely to be said next."""
        if self._synthesiser:
            self._synthesiser.expect(replies, self._style)

    def stop(self) -> None:
        """Silences all said so far, and the music until the next line. No event of those lines follows."""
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
        if line.music and line.music != self._music:
            self._music, self._music_began = line.music, time.monotonic()
        parts = self._synthesiser.parts(line.text, style) if self._synthesiser else []
        # The cues go first, so that they need not share the processor with the speech engine.
        if begun := bool(line.cues) or not parts:
            self._begin(feeder, number, line, style)
        for part in parts:
            speech = self._speech(feeder, part, line, style)
            if not begun:
                self._begin(feeder, number, line, style)
                begun = True
            if speech is not None and len(speech):
                words = feeder.mixer.voiced(speech, line.azimuth, style)
                feeder.resume()
                feeder.advance(feeder.mixer.speak(words, style, natural=self.voice_is_slow))

    def _speech(self, feeder: "Feeder", text: str, line: Line, style: Style) -> "Samples | None":
        if not (self._synthesiser and feeder.live):
            return None
        speech = self._synthesiser.request(text, style, line.character)
        return speech.result() if feeder.wait_for(speech) else None

    def _begin(self, feeder: "Feeder", number: int, line: Line, style: Style) -> None:
        feeder.resume()
        if feeder.live:
            # Music that has been silent comes back where it would have got to.
            played = time.monotonic() - self._music_began
            feeder.mixer.accompany(replace(line, music=self._music), style, played)
            feeder.mixer.strike(line.cues, style)
        self._playback.mark(feeder.epoch, LineStarted(number))
        feeder.advance(frames(line.lead, feeder.mixer.rate))
