"""The speakers and microphone that the settings call for. Audio libraries load only when one is needed."""

import threading
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from typing import TYPE_CHECKING, Any

from ...audio.style import Style
from ...dialogue.engine.question import Question
from ...dialogue.games.catalogue import RESPELLINGS
from ...dialogue.language.words import typed_words
from ...dialogue.line import Line
from ...dialogue.settings import SHARED, Setting, Settings
from ...models import speech, voices
from ...models.problem import ModelProblem
from ...portaudio import devices as portaudio
from ...voice.events import MicrophoneFailed
from ...voice.faults import MicrophoneFault
from ..storage.files import data_folder

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from ...audio.speaker import Speaker
    from ...voice.listener import Listener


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


class Devices:
    """A device that is not open takes every call, and does nothing."""

    def __init__(self, post: Callable[[Any], None]) -> None:
        self._speaker: Speaker | None = None
        self._listener: Listener | None = None
        self._post = post
        self._kind: object = None
        self._scan: threading.Thread | None = None

    def changes_speaker(self, settings: Settings) -> bool:
        """Whether `set_speaker` would close the one that is playing."""
        return self._kind != _kind_of(settings)

    def set_speaker(self, settings: Settings) -> None:
        if self.changes_speaker(settings):
            self._close_speaker()
            self._kind = _kind_of(settings)
            if settings.mode != "text":
                from ...audio.speaker import Speaker

                self._speaker = Speaker(
                    style_of(settings), self._post, narrate=settings.narrated, device=settings.speaker
                )
                self._speaker.start()
        elif self._speaker:
            self._speaker.restyle(style_of(settings))

    def say(self, number: int, line: Line) -> bool:
        """Returns whether there is a speaker, which will post when the line starts and ends."""
        if self._speaker:
            self._speaker.say(number, line)
        return self._speaker is not None

    def stop(self) -> None:
        if self._speaker:
            self._speaker.stop()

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
        self._listener = Listener(model, self._post, settings.microphone, self._played)
        self._listener.start()
        return problem

    def listen(self, question_id: int, question: Question | None) -> None:
        """With no question, nothing is heard."""
        if self._listener and question:
            self._listener.listen(question_id, question.grammar.phrases, question.takes)
        elif self._listener:
            self._listener.listen(question_id, ())

    def narrating(self, text: str) -> None:
        if self._listener:
            self._listener.narrating(" ".join(typed_words(text)))

    def installed(self, setting: Setting) -> Sequence[str]:
        """The names that the voice, the model, the speaker or the microphone can be given."""
        if setting is SHARED["voice"]:
            return [*self._speaker.voices(), *voices.installed(data_folder())] if self._speaker else []
        if setting is SHARED["model"]:
            return [name for name, path in speech.installed(data_folder()).items() if path != speech.BUNDLED]
        with suppress(Exception):  # Even importing sounddevice raises when there is no sound system.
            return list(portaudio.numbers("output" if setting is SHARED["speaker"] else "input"))
        return []

    def rescan(self) -> None:
        """PortAudio lists devices only as it starts. That can block, so it gets a thread."""
        if not (self._scan and self._scan.is_alive()):
            self._scan = threading.Thread(target=self._rescan, name="rescan", daemon=True)
            self._scan.start()

    def close_microphone(self) -> None:
        listener, self._listener = self._listener, None
        if listener:
            listener.close()

    def close(self) -> None:
        self.close_microphone()
        self._close_speaker()

    def _close_speaker(self) -> None:
        speaker, self._speaker = self._speaker, None
        if speaker:
            speaker.close()

    def _played(self) -> "list[tuple[NDArray[Any], int]]":
        return speaker.played() if (speaker := self._speaker) else []

    def _rescan(self) -> None:
        with ExitStack() as stack:
            released = [
                stack.enter_context(each.released()) for each in (self._listener, self._speaker) if each
            ]
            if False not in released:
                portaudio.rescan()


def _kind_of(settings: Settings) -> object:
    return "narrated" if settings.narrated else settings.mode, settings.speaker
