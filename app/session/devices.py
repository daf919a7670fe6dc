"""The speakers and microphone that the settings call for. Audio libraries load only when one is needed."""

import math
import queue
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from typing import TYPE_CHECKING, Any

from ...audio import events as sound
from ...audio.style import Style
from ...dialogue.games.catalogue import RESPELLINGS
from ...dialogue.language.words import typed_words
from ...dialogue.line import Line
from ...dialogue.settings import Settings
from ...models import speech, voices
from ...models.problem import ModelProblem
from ...voice.events import MicrophoneFailed
from ...voice.faults import MicrophoneFault
from ..storage.files import data_folder

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from ...audio.speaker import Speaker
    from ...voice.listener import Listener

RESCAN_SECONDS = 2.0
SLOW_RESCAN_SECONDS = 15.0
"""A scan stops both streams for a moment, so it is rare while one of them works."""
_LAST_WORDS_SECONDS = 15.0


def style_of(settings: Settings) -> Style:
    piper = voices.installed(data_folder()).get(settings.voice)
    return Style(
        settings.output or "loudspeakers",
        "" if piper else settings.voice,
        settings.rate,
        settings.speech_volume,
        settings.cue_volume,
        piper,
        RESPELLINGS,
    )


def narrated(settings: Settings) -> bool:
    return settings.mode in ("voice", "keys")


def speak_once(settings: Settings, text: str) -> None:
    """Says `text` if this mode has a narrator, for a problem that ends the program."""
    if not narrated(settings):
        return
    from ...audio.speaker import Speaker

    events: queue.SimpleQueue[sound.Event] = queue.SimpleQueue()
    speaker = Speaker(style_of(settings), events.put, narrate=True, device=settings.speaker)
    try:
        speaker.start()
        speaker.say(0, Line(text))
        with suppress(queue.Empty):
            while not isinstance(events.get(timeout=_LAST_WORDS_SECONDS), sound.LineEnded):
                pass
    finally:
        speaker.close()


class Devices:
    """`speaker_lost` and `microphone_lost` are set by the loop, and make `look_again` scan for devices."""

    def __init__(self, post: Callable[[Any], None]) -> None:
        self.speaker: Speaker | None = None
        self.listener: Listener | None = None
        self.speaker_lost = False
        self.microphone_lost = False
        self._post = post
        self._mode = ""
        self._scan: threading.Thread | None = None
        self._scanned = time.monotonic()

    def set_speaker(self, settings: Settings) -> None:
        if self.speaker and self._kind(settings) == self._mode:
            self.speaker.restyle(style_of(settings))
            return
        self.close_speaker()
        self._mode = self._kind(settings)
        if settings.mode != "text":
            from ...audio.speaker import Speaker

            style = style_of(settings)
            self.speaker = Speaker(
                style, self._post, narrate=narrated(settings), device=settings.speaker, tap=self._tap
            )
            self.speaker.start()

    def changes_speaker(self, settings: Settings) -> bool:
        return self._kind(settings) != self._mode

    def open_microphone(self, settings: Settings) -> str:
        """Returns a sentence if the chosen model had to give way to the bundled one."""
        from ...voice.listener import Listener

        try:
            model, problem = speech.find(settings.model, data_folder()), ""
        except ModelProblem as error:
            if not settings.model:
                self._post(MicrophoneFailed(MicrophoneFault.BAD_MODEL, lasting=True, detail=str(error)))
                return ""
            model, problem = speech.BUNDLED, f"{error} The bundled model listens instead."
        self.listener = Listener(model, self._post, settings.microphone)
        self.listener.start()
        return problem

    def narrating(self, text: str) -> None:
        if self.listener:
            self.listener.narrating(" ".join(typed_words(text)))

    def voices(self) -> Sequence[str]:
        return [*self.speaker.voices(), *voices.installed(data_folder())] if self.speaker else []

    @property
    def next_scan(self) -> float:
        if not (self.speaker_lost or self.microphone_lost):
            return math.inf
        one_works = (self.speaker and not self.speaker_lost) or (self.listener and not self.microphone_lost)
        return self._scanned + (SLOW_RESCAN_SECONDS if one_works else RESCAN_SECONDS)

    def look_again(self) -> None:
        """PortAudio lists devices only as it starts. That can block, so it gets a thread."""
        self._scanned = time.monotonic()
        if not (self._scan and self._scan.is_alive()):
            self._scan = threading.Thread(target=self._rescan, name="rescan", daemon=True)
            self._scan.start()

    def close_speaker(self) -> None:
        speaker, self.speaker, self.speaker_lost = self.speaker, None, False
        if speaker:
            speaker.close()

    def close_microphone(self) -> None:
        listener, self.listener, self.microphone_lost = self.listener, None, False
        if listener:
            listener.close()

    @staticmethod
    def _kind(settings: Settings) -> str:
        return "narrated" if narrated(settings) else settings.mode

    def _tap(self, samples: "NDArray[Any]", rate: int) -> None:
        if listener := self.listener:
            listener.playback(samples, rate)

    def _rescan(self) -> None:
        from ...audio.device.finding import rescan

        with ExitStack() as stack:
            released = [
                stack.enter_context(each.released()) for each in (self.listener, self.speaker) if each
            ]
            if False not in released:
                rescan()
